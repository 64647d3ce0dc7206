// What motion.js lays over the table: cards in flight or, for reduced motion, arrows.

const FLIGHT_MS = 480;
const NEXT_CARD_MS = 70;
const MOST_CARDS_FLYING = 8;

// A layer over the table, which takes no taps and goes when its last animation does.
class Overlay {
  constructor(root) {
    this.root = root;
    this.after = new Survey(root);
    this.layer = withAttributes(el("div", "ct-motion"), { "aria-hidden": true });
    this.veiled = [];
    this.veils = [];
  }

  show() {
    this.root.append(this.layer);
    const running = this.layer.getAnimations({ subtree: true });
    Promise.allSettled(running.map((animation) => animation.finished)).then(() => this.end());
  }

  end() {
    this.layer.remove();
    this.veiled = [];
    for (const veil of this.veils.splice(0)) veil.cancel();
  }

  // Every draw makes new cards, so this follows every draw.
  veil() {
    for (const veil of this.veils.splice(0)) veil.cancel();
    for (const { place, index, face, flight } of this.veiled) {
      const card = cardsAt(this.root, place)[index];
      const left = flight.effect.getComputedTiming().endTime - flight.currentTime;
      if (card && card.dataset.face === face && left > 0) {
        this.veils.push(card.animate({ opacity: [0, 0] }, left));
      }
    }
  }

  // Puts a node of this size with its centre on the table's corner, for a transform to move.
  add(node, width, height) {
    node.style.cssText += `width: ${width}px; height: ${height}px;`;
    node.style.margin = `${-height / 2}px 0 0 ${-width / 2}px`;
    this.layer.append(node);
    return node;
  }

  // Fades in and out where it lies.
  glow(node, transform, timing) {
    node.style.transform = transform;
    node.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.85, 1] }, timing);
  }

  ring(box, timing) {
    if (!box?.width) return;
    this.glow(this.add(el("span", "ct-ring"), box.width + 8, box.height + 8), at(box), timing);
  }

  boxOf(place) {
    return this.after.places.get(place)?.box;
  }
}

const at = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

class Flights extends Overlay {
  constructor(root, before, moves, allowed) {
    super(root);
    this.before = before;
    before.shiftTo(this.after);
    const flying = moves.map((move) => ({ ...move, faces: move.faces.slice(-MOST_CARDS_FLYING) }));
    const lengths = flying.map((move) =>
      isSquaring(move) ? 1.5 * FLIGHT_MS : FLIGHT_MS + NEXT_CARD_MS * (move.faces.length - 1),
    );
    // The learner's discard answers their tap, so it doesn't wait for their canasta to be squared.
    const holdsUp = (_, place) => !(isSquaring(flying[place]) && flying[place].player === "hand");
    const startOf = (place) => lengths.slice(0, place).filter(holdsUp).reduce((a, b) => a + b, 0);
    const whole = Math.max(...lengths.map((length, place) => startOf(place) + length));
    this.pace = Math.min(1, allowed / whole);
    flying.forEach((move, place) => {
      const [delay, duration] = [startOf(place) * this.pace, lengths[place] * this.pace];
      if (move.player !== "hand") this.ring(this.boxOf(move.player), { delay, duration });
      if (isSquaring(move)) this.square(move, delay, duration);
      else this.carry(move, delay);
    });
    this.show();
  }

  card(face, width) {
    const card = face ? cardFace({ face }) : el("span", "ct-card ct-back-of-card");
    card.style.setProperty("--w", `${width}px`);
    return this.add(card, width, width * 1.4);
  }

  // A card that lay in view is still there until it sets off.
  fly(face, from, to, { lay, ...timing }) {
    const width = Math.max(from.width, to.width, this.after.cardWidth);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const path = [at(from, from.width / width), at(middle), at(to, to.width / width)];
    return this.card(face, width).animate(
      { transform: path, opacity: [1, 1] },
      { ...timing, easing: "ease-in-out", fill: lay ? "backwards" : "none" },
    );
  }

  // Stands in for a card that the table no longer draws.
  leave(face, spot, timing) {
    const card = this.card(face, spot.width);
    card.style.transform = at(spot);
    this.layer.prepend(card);
    card.animate({ opacity: [1, 1] }, timing);
  }

  carry({ from, to, faces }, start) {
    const { before, after, pace } = this;
    const covered = to === "pile" && before.cards(to).at(-1);
    faces.forEach((face, place) => {
      const lay = before.take(from, face);
      const isNew = after.alike(to, face).length > before.alike(to, face).length;
      const lands = isNew && after.take(to, face);
      const source = lay ?? before.spot(from, face) ?? after.spot(from, face);
      const target = lands || (after.spot(to, face) ?? before.spot(to, face));
      if (!source || !target) return;
      const [delay, duration] = [start + place * NEXT_CARD_MS * pace, FLIGHT_MS * pace];
      const flight = this.fly(face, source, target, { lay, delay, duration });
      if (from === "pile" && !lay && !place) this.leave("", source, { duration: delay });
      if (!lands) return;
      this.veiled.push({ place: to, ...lands, flight });
      if (covered && !before.taken.has(covered)) {
        this.leave(covered.face, covered, { duration: delay + duration });
      }
    });
  }

  // The cards lie spread out, slide together, and the canasta is ringed.
  square({ to, faces }, delay, duration) {
    const stack = this.after.cards(to)[0];
    if (!stack) return;
    const gap = stack.width * 0.3;
    const reach = (gap * (faces.length - 1)) / 2;
    const edge = reach + stack.width / 2;
    const middle = Math.min(Math.max(stack.x, edge), this.root.offsetWidth - edge);
    for (const card of this.before.cards(to)) this.leave(card.face, card, { duration: delay });
    const flights = [...faces.slice(1), stack.face].map((face, place) => {
      const spread = at({ x: middle - reach + gap * place, y: stack.y });
      return this.card(face, stack.width).animate(
        [
          { transform: spread, opacity: 1 },
          { transform: spread, offset: 0.35, easing: "ease-in" },
          { transform: at(stack), opacity: 1 },
        ],
        { delay, duration },
      );
    });
    this.veiled.push({ place: to, ...stack, flight: flights[0] });
    this.ring(this.boxOf(to), { delay: delay + duration, duration });
  }
}

// For reduced motion: an arrow lies for a moment along each way that another player's cards went.
class Trails extends Overlay {
  constructor(root, before, moves) {
    super(root);
    const theirs = moves.filter((move) => move.player !== "hand");
    const timing = { duration: LONGEST_MS };
    for (const place of new Set(theirs.flatMap((move) => [move.player, move.to]))) {
      this.ring(this.boxOf(place), timing);
    }
    for (const move of theirs.filter((move) => !isSquaring(move))) {
      const [from, to] = [this.boxOf(move.from), this.boxOf(move.to)];
      if (from && to) this.arrow(from, to, timing);
    }
    this.show();
  }

  // From the edge of one place to the edge of the other, so that it hides neither.
  arrow(from, to, timing) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const within = (box) => Math.min(box.width / Math.abs(dx), box.height / Math.abs(dy)) / 2;
    const [start, end] = [within(from), 1 - within(to)];
    const middle = { x: from.x + (dx * (start + end)) / 2, y: from.y + (dy * (start + end)) / 2 };
    const length = Math.max(Math.hypot(dx, dy) * (end - start), 28);
    const arrow = this.add(el("span", "ct-arrow"), length, 22);
    this.glow(arrow, `${at(middle)} rotate(${Math.atan2(dy, dx)}rad)`, timing);
  }
}
