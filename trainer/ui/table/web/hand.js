// The learner's hand: each card by itself or, in a very big hand, a stack for each rank.

const MOST_UNGROUPED = 20;
const SUIT_SIGNS = { s: "♠", h: "♥", c: "♣", d: "♦" };
const SUIT_ORDER = [...Object.keys(SUIT_SIGNS), ""];

const gap = () => el("span", "ct-slot ct-gap");

class Hand {
  constructor(table) {
    this.table = table;
    this.bySuit = false;
    // The rank whose stack is spread out above the hand.
    this.opened = null;
  }

  get cards() {
    return this.table.data.cards;
  }

  get ordered() {
    const { cards } = this;
    const suit = (id) => SUIT_ORDER.indexOf(cards[id].suit);
    const first = (a, b) => (this.bySuit ? suit(a) - suit(b) : 0);
    const last = (a, b) => (this.table.data.bySuit ? suit(a) - suit(b) : 0);
    return [...this.table.staging.held].sort(
      (a, b) =>
        (a === TOP) - (b === TOP) || first(a, b) || cards[a].rank - cards[b].rank || last(a, b),
    );
  }

  draw() {
    const { table } = this;
    const { held, placed } = table.staging;
    const tapped = table.handIsLive;
    const own = held.filter((id) => id !== TOP).length;
    const inTwoRows = 2 * Math.floor((table.root.clientWidth - 80) / TARGET);
    const grouped = tapped && own > Math.max(MOST_UNGROUPED, inTwoRows);
    const slots = grouped ? this.stacks() : this.singles(tapped);
    if (tapped) slots.push(...Array.from({ length: Math.min(table.gaps, grouped ? 1 : Infinity) }, gap));
    if (!slots.length) return null;
    if (tapped && table.data.bySuit && !grouped) slots.push(this.sorter());
    const row = anchored(region("ct-hand", "Your hand", slots), "hand");
    const label = el(
      "div",
      "ct-hand-label",
      table.myTurn ? el("b", "ct-your-turn pill", "Your turn") : el("b", "", "Your hand"),
      counted(held.length - placed.length, "card"),
    );
    return {
      nodes: [label, row.querySelector("button") ? roving(row) : row, grouped && this.spreadOut()],
      layout: { slots: slots.length, tapped, grouped, spread: grouped },
    };
  }

  // A card that is put down leaves its gap, so that the others stay where they were.
  singles(keepGaps) {
    const { placed } = this.table.staging;
    const shown = this.ordered.filter((id) => keepGaps || !placed.includes(id));
    return shown.map((id) => (placed.includes(id) ? gap() : this.single(id)));
  }

  single(id) {
    const { table } = this;
    const card = this.cards[id];
    const tag = id === TOP ? this.tagOfTop : card.fresh && NEW_TAG;
    const faulty = table.dock.marks.includes(id);
    if (!table.mayChoose || !table.handIsLive) {
      return picture(el("span", "ct-slot", taggedFace(card, tag, faultyIf(faulty))), card.name);
    }
    const state = { chosen: table.staging.chosen.includes(id), faulty, tag };
    const node = cardButton(id, card, () => table.choose(id), state);
    return pointedIf(table.pointing.cards.includes(id), node);
  }

  get tagOfTop() {
    const { pile } = this.table.data.terms;
    return { words: capital(pile), spoken: `from the ${pile}` };
  }

  inHand(rank) {
    const { placed } = this.table.staging;
    const free = (id) => id !== TOP && !placed.includes(id);
    return this.ordered.filter((id) => free(id) && this.cards[id].rank === rank);
  }

  stacks() {
    const { held, placed } = this.table.staging;
    const ranks = new Set(held.filter((id) => id !== TOP).map((id) => this.cards[id].rank));
    const stacks = [...ranks].sort((a, b) => a - b).map((rank) => this.stack(rank));
    if (held.includes(TOP)) stacks.push(placed.includes(TOP) ? gap() : this.single(TOP));
    return stacks;
  }

  stack(rank) {
    const { table, cards } = this;
    const ids = this.inHand(rank);
    if (ids.length < 2) return ids.length ? this.single(ids[0]) : gap();
    const chosen = ids.filter((id) => table.staging.chosen.includes(id)).length;
    const suits = table.data.bySuit ? new Set(ids.map((id) => cards[id].suit)) : [];
    const signs = [...suits]
      .filter(Boolean)
      .map((s) => el("i", `ct-${s}`, `${SUIT_SIGNS[s]}\ufe0e`));
    const faulty = ids.some((id) => table.dock.marks.includes(id));
    const fresh = ids.some((id) => cards[id].fresh);
    const face = taggedFace(cards[ids[0]], fresh && NEW_TAG, `ct-deep ${faultyIf(faulty)}`);
    const count = chosen ? `${chosen} of ${ids.length}` : `× ${ids.length}`;
    face.append(el("span", "ct-badge", signs.length > 0 && el("span", "", signs), count));
    const name = `${ids.length} ${cards[ids[0]].plural}${chosen ? `, ${chosen} chosen` : ""}`;
    if (!table.mayChoose) return picture(el("span", "ct-slot", face), name);
    const node = control(`rank ${rank}`, "ct-slot ct-stack", () => this.tapStack(rank), face);
    withAttributes(node, { "aria-label": name, "aria-pressed": chosen > 0 });
    const pointed = ids.some((id) => table.pointing.cards.includes(id));
    return pointedIf(pointed, node);
  }

  // Each tap chooses one more, and then none. Where suits matter it only spreads the stack out.
  tapStack(rank) {
    const { table } = this;
    const ids = this.inHand(rank);
    const next = ids.find((id) => !table.staging.chosen.includes(id));
    if (table.data.bySuit && this.cards[ids[0]].suit) {
      this.opened = this.opened === rank ? null : rank;
      table.draw();
    } else {
      this.opened = next ? rank : null;
      table.choose(...(next ? [next] : ids));
    }
  }

  spreadOut() {
    const { table } = this;
    const ids = this.inHand(this.opened);
    if (ids.length < 2 || !table.mayChoose) return null;
    const rest = ids.filter((id) => !table.staging.chosen.includes(id));
    const all = () => table.choose(...(rest.length ? rest : ids));
    // A second row would hide the melds. Where suits don't matter, the stack tells the rest.
    const inOneRow = Math.floor((table.root.clientWidth - 70) / (TARGET + 1));
    const parts = [
      ...ids.slice(0, table.data.bySuit ? Infinity : inOneRow).map((id) => this.single(id)),
      control("all", "ct-on-felt", all, rest.length ? "All" : "None"),
    ];
    return roving(region("ct-opened", `Your ${this.cards[ids[0]].plural}`, parts));
  }

  sorter() {
    const sort = () => {
      this.bySuit = !this.bySuit;
      this.table.draw();
    };
    return control("sort", "ct-on-felt ct-sort", sort, this.bySuit ? "Sort by rank" : "Sort by suit");
  }
}
