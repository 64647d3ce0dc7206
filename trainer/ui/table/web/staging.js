// What the learner has put down so far. It judges nothing: any play can be staged and sent.

const TOP = "top";

const worth = (cards) => cards.reduce((sum, card) => sum + card.value, 0);

class Staging {
  constructor(data) {
    this.data = data;
    this.history = [];
    this.chosen = [];
    this.now = this.blank();
  }

  blank() {
    const melds = this.data.ours.map(() => ({ claim: [], lay: [] }));
    return { taken: false, pickedUp: false, melds, discard: null };
  }

  change(edit) {
    this.history.push(structuredClone(this.now));
    edit(this.now);
    const ours = this.data.ours.length;
    this.now.melds = this.now.melds.filter(
      (meld, place) => place < ours || meld.claim.length + meld.lay.length,
    );
    this.chosen = [];
  }

  undo() {
    this.now = this.history.pop();
    this.chosen = [];
  }

  startAgain() {
    this.change((now) => Object.assign(now, this.blank()));
  }

  show({ melds, discard }) {
    const taken = melds.some((meld) => meld.claim.length);
    const pickedUp = taken && (discard !== null || melds.some((meld) => meld.lay.length));
    this.change((now) => Object.assign(now, structuredClone({ taken, pickedUp, melds, discard })));
  }

  takePile() {
    const chosen = this.chosen;
    this.change((now) => (now.taken = true));
    this.chosen = [...chosen, TOP];
  }

  // A place past the last meld starts a new one.
  put(place) {
    const { part, chosen } = this;
    const { sets } = this.data;
    const shares = sets
      ? new Sets(this).shares(place)
      : [[place, [...(this.now.melds[place]?.[part] ?? []), ...chosen]]];
    this.change((now) => {
      for (const [at, ids] of shares) (now.melds[at] ??= { claim: [], lay: [] })[part] = ids;
    });
  }

  takeBack(place) {
    const part = this.part;
    const places = [place, ...(this.data.sets ? new Sets(this).begunAfter(place) : [])];
    this.change((now) => places.forEach((at) => (now.melds[at][part] = [])));
  }

  get part() {
    return this.data.drawing && !this.now.pickedUp ? "claim" : "lay";
  }

  get isBlank() {
    return !changed(this.now, this.blank());
  }

  get placed() {
    const melded = this.now.melds.flatMap((meld) => [...meld.claim, ...meld.lay]);
    return this.now.discard ? [...melded, this.now.discard] : melded;
  }

  // The cards that have been in the hand this turn, placed or not.
  get held() {
    return Object.keys(this.data.cards).filter((id) =>
      id === TOP ? this.now.taken : id.startsWith("h") || this.now.pickedUp,
    );
  }

  // The running count. Python says what the top card's meld counts for, however it is split up.
  get points() {
    const { cards, topMeld, drawing } = this.data;
    const groups = this.now.melds.map((meld) =>
      meld[drawing ? "claim" : "lay"].map((id) => cards[id]),
    );
    const total = worth(groups.flat());
    if (!topMeld) return total;
    const top = cards[TOP];
    const ofItsRank = (group) => group.every((card) => card.wild || card.rank === top.rank);
    const meld = groups
      .filter((group) => group.some((card) => !card.wild) && ofItsRank(group))
      .flat();
    const wilds = meld.filter((card) => card.wild);
    const naturals = topMeld[meld.length - wilds.length][wilds.length];
    return total - worth(meld) + (naturals === null ? 0 : naturals * top.value + worth(wilds));
  }

  get message() {
    return { melds: this.now.melds, discard: this.now.discard };
  }
}
