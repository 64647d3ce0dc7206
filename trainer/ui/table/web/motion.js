// Cards move between the places of a game. The table is drawn at once as it ends up, so a tap never
// waits. Copies of the cards then fly over it, and each real card is veiled until its copy lands.

const LONGEST_MS = 2000;
// With a choice to make, the learner wants to see how the cards lie.
const LONGEST_IN_TURN_MS = 1200;
const SHORTEST_MS = 240;
const MOST_MOVES = 7;

function withMotion(table, draw) {
  (table.motion ??= new Motion(table)).around(draw);
}

class Motion {
  constructor(table) {
    this.table = table;
    this.last = this.note();
    this.scene = null;
  }

  note() {
    const { data, staging } = this.table;
    const places = new Map(staging.now.taken ? [[TOP, "hand"]] : []);
    staging.now.melds.forEach(({ claim, lay }, index) => {
      for (const id of [...claim, ...lay]) places.set(id, `meld-0-${index}`);
    });
    const event = data.moves.at(-1)?.event ?? -1;
    return { deal: data.deal, event, steps: staging.history.length, places };
  }

  around(draw) {
    const { root, data } = this.table;
    const [last, now] = [this.last, (this.last = this.note())];
    const movedOn = now.deal !== last.deal;
    const moves = movedOn
      ? data.moves.filter((move) => move.event > last.event).slice(-MOST_MOVES)
      : this.staged(last, now);
    if (movedOn || moves.length || now.steps < last.steps) this.scene?.end();
    const before = moves.length > 0 && !document.hidden && new Survey(root);
    draw();
    if (before) {
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      this.scene = new (still ? Trails : Flights)(root, before, moves, this.timeAllowed);
    }
    this.scene?.veil();
  }

  // What the learner has just put down, or taken from the pile. Cards that go back just go back.
  staged(last, now) {
    const moves = new Map();
    for (const [id, to] of now.steps > last.steps ? now.places : []) {
      const from = last.places.get(id) ?? (id === TOP ? "pile" : "hand");
      if (from === to || from.startsWith("meld")) continue;
      if (!moves.has(from + to)) moves.set(from + to, { player: "hand", from, to, faces: [] });
      moves.get(from + to).faces.push(this.table.data.cards[id].face);
    }
    return [...moves.values()];
  }

  // It is over before the others' next step.
  get timeAllowed() {
    const { wait, may } = this.table.data;
    if (wait === null) return may.draw ? LONGEST_IN_TURN_MS : LONGEST_MS;
    return Math.min(Math.max(wait * 1000, SHORTEST_MS), LONGEST_MS);
  }
}

const anchorOf = (root, place) => root.querySelector(`[data-place="${place}"]`);
const cardsAt = (root, place) => [...(anchorOf(root, place)?.querySelectorAll(".ct-card") ?? [])];
const rankOf = (face) => face?.replace(/[shdc]$/, "");
const isSquaring = (move) => move.from === move.to;

// Where every place and card is, by its centre, measured from the table's corner.
class Survey {
  constructor(root) {
    const corner = root.getBoundingClientRect();
    const spotOf = (node) => {
      const { left, top, width, height } = node.getBoundingClientRect();
      const [x, y] = [left + width / 2 - corner.left, top + height / 2 - corner.top];
      const chosen = Boolean(node.closest('[aria-pressed="true"]'));
      return { x, y, width: node.offsetWidth, height, face: node.dataset.face, chosen };
    };
    this.places = new Map();
    for (const anchor of root.querySelectorAll("[data-place]")) {
      const cards = [...anchor.querySelectorAll(".ct-card")].map(spotOf);
      const shown = cards.map((card, index) => ({ ...card, index })).filter((card) => card.width);
      this.places.set(anchor.dataset.place, { box: spotOf(anchor), cards: shown });
    }
    this.cardWidth = Math.max(this.cards("stock")[0]?.width ?? 0, 44);
    this.taken = new Set();
  }

  // The board may have been laid out afresh. What lay on it then sets off from where it would be.
  shiftTo(later) {
    const scale = later.cards("stock")[0]?.width / this.cards("stock")[0]?.width || 1;
    for (const [place, { box, cards }] of this.places) {
      const now = place !== "hand" && later.places.get(place)?.box;
      if (!now) continue;
      for (const card of cards) {
        card.x = now.x + (card.x - box.x) * scale;
        card.y = now.y + (card.y - box.y) * scale;
        card.width *= scale;
      }
      Object.assign(box, now);
    }
  }

  cards(place) {
    return this.places.get(place)?.cards ?? [];
  }

  alike(place, face) {
    return this.cards(place).filter((card) => card.face === face);
  }

  // A card with this face that has not been asked for yet: of twins, the chosen one or the later.
  take(place, face) {
    const free = this.alike(place, face).filter((card) => !this.taken.has(card));
    const card = free.findLast(({ chosen }) => chosen) ?? free.at(-1);
    this.taken.add(card);
    return card;
  }

  // For a card that doesn't show by itself: the stack of its rank in a hand, the top of a heap or
  // a meld, or else the middle of the place.
  spot(place, face) {
    const { box, cards } = this.places.get(place) ?? {};
    if (!box?.width) return null;
    const middle = cards[cards.length >> 1];
    if (place.startsWith("seat") && middle) return middle;
    const ofItsRank = (held) => rankOf(held.face) === rankOf(face);
    const card = place === "hand" ? cards.find(ofItsRank) : cards.at(-1);
    return card ?? { ...box, width: middle?.width ?? this.cardWidth };
  }
}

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
