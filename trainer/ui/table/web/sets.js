// Where chosen cards are meant to go, when a side may have several sets of a rank. Python says
// which sets can stand. Cards that make none go just where they were put, for the judge to explain.

// The rank of a set, "wild" for wild cards alone, and null for anything else.
function kindOf(cards) {
  const ranks = new Set(cards.filter((card) => !card.wild).map((card) => card.rank));
  if (ranks.size > 1) return null;
  return ranks.size ? [...ranks][0] : "wild";
}

// Its naturals and its wild cards, such as "5+2".
function shapeOf(cards) {
  const wilds = cards.filter((card) => card.wild).length;
  return `${cards.length - wilds}+${wilds}`;
}

class Sets {
  constructor({ data, now, part, chosen }) {
    Object.assign(this, data.sets, { data, part, chosen, spots: now.melds });
  }

  cardsOf(ids) {
    return ids.map((id) => this.data.cards[id]);
  }

  // What lay there before this part of the turn.
  lying(place) {
    const claimed = this.part === "lay" ? (this.spots[place]?.claim ?? []) : [];
    return [...(this.data.ours[place]?.cards ?? []), ...this.cardsOf(claimed)];
  }

  staged(place) {
    return this.spots[place]?.[this.part] ?? [];
  }

  all(place) {
    return [...this.lying(place), ...this.cardsOf(this.staged(place))];
  }

  grows(kind) {
    return this.growing.includes(kind);
  }

  // A set with too many cards staged on it is still being worked on.
  isFinished(place) {
    const all = this.all(place);
    if (this.lying(place).length >= this.full) return true;
    return all.length === this.full || (all.length > this.full && this.grows(kindOf(all)));
  }

  ofKind(kind) {
    return [...this.spots.keys()].filter((place) => kindOf(this.all(place)) === kind);
  }

  // New sets that lean on this one's being finished.
  begunAfter(place) {
    const kind = kindOf(this.all(place));
    if (kind === null || this.lying(place).length >= this.full) return [];
    return this.ofKind(kind).filter((later) => later > place && !this.lying(later).length);
  }

  // Each place that the chosen cards go to, with all that is then staged there.
  shares(tapped) {
    const fresh = this.spots.length;
    const chosen = this.cardsOf(this.chosen);
    const kind = kindOf([...this.all(tapped), ...chosen]);
    const onto = (place) => [...this.staged(place), ...this.chosen];
    if (kind === null || (tapped < fresh && this.grows(kind))) return [[tapped, onto(tapped)]];

    let place = tapped;
    if (tapped === fresh || this.isFinished(tapped)) {
      const unfinished = this.ofKind(kind).find((at) => !this.isFinished(at));
      place = unfinished ?? (this.split(kind, [], this.chosen) ? fresh : tapped);
    }
    const lying = this.lying(place);
    const over = lying.length + onto(place).length > this.full;
    const parts = (over && this.split(kind, lying, onto(place))) || [onto(place)];
    const next = place === fresh ? fresh : fresh - 1;
    return parts.map((ids, number) => [number ? next + number : place, ids]);
  }

  allows(kind, lying, added) {
    const [before, after] = [shapeOf(lying), shapeOf([...lying, ...added])];
    if (!this.shapes[kind]?.includes(after)) return false;
    return !this.barred[this.part][kind].includes(`${before}>${after}`);
  }

  // Cuts the cards into those that finish the set and those that begin the next, or gives null.
  // A clean book stays clean if it can, and a dirty one takes the wild cards. The top card and its
  // pair go last, and together.
  split(kind, lying, ids) {
    const { cards } = this.data;
    const room = this.full - lying.length;
    if (ids.length <= room) {
      return this.allows(kind, lying, this.cardsOf(ids)) ? [ids] : null;
    }
    const likeTop = ids.filter((id) => id !== TOP && cards[id].rank === cards[TOP]?.rank);
    const claiming = ids.includes(TOP) ? [...likeTop.slice(0, this.withTop), TOP] : [];
    const free = ids.filter((id) => !claiming.includes(id));
    const [wilds, naturals] = [true, false].map((w) => free.filter((id) => cards[id].wild === w));
    const counts = Array.from({ length: room + 1 }, (_, count) => count);
    if (lying.some((card) => card.wild)) counts.reverse();
    for (const first of claiming.length ? [[], claiming] : [[]]) {
      for (const count of counts.filter((count) => count <= room - first.length)) {
        const others = naturals.slice(0, room - first.length - count);
        const book = [...first, ...others, ...wilds.slice(0, count)];
        if (book.length < room || !this.split(kind, lying, book)) continue;
        const left = ids.filter((id) => !book.includes(id));
        const rest = this.split(kind, [], left);
        if (rest) return [book, ...rest];
      }
    }
    return null;
  }
}
