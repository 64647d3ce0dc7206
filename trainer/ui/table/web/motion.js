// Cards move between the places of a game. The table is drawn at once as it ends up, so a tap never
// waits. Copies of the cards then fly over it, and each real card is veiled until its copy lands.

const LONGEST_MS = 2000;
// With a choice to make, the learner wants to see how the cards lie.
const LONGEST_IN_TURN_MS = 1200;
const SHORTEST_MS = 240;
const MOST_MOVES = 7;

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
