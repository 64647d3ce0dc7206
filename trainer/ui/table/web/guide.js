// Follows a guide's steps as cards are chosen and staged, which Python never hears of.

const matches = (card, { rank, suit }) => card.rank === rank && (!suit || card.suit === suit);

// The ids, among these, that serve for the wanted cards: one for each, as far as there are any.
function serving(wanted, ids, cards) {
  const free = [...ids];
  return wanted.flatMap((one) => {
    const at = free.findIndex((id) => matches(cards[id], one));
    return at < 0 ? [] : free.splice(at, 1);
  });
}

// What the guide says now, and the cards or the place that it points at.
// It is silent once the learner has put down something that it did not ask for.
function guidance({ guide, cards }, { placed, held, chosen, now }) {
  let down = placed.filter((id) => id !== TOP);
  const isDone = ({ place, cards: wanted }) => {
    if (place === "pile") return now.taken;
    if (place !== "new" && !place.startsWith("meld-")) return false;
    const used = serving(wanted, down, cards);
    if (used.length < wanted.length || (now.taken && !placed.includes(TOP))) return false;
    down = down.filter((id) => !used.includes(id));
    return true;
  };
  const step = guide.find((one) => !isDone(one)) ?? guide.at(-1);
  if (!step) return NOT_POINTING;
  const begun = serving(step.cards, down, cards);
  const astray = begun.length < down.length || (now.taken && step.place === "stock");
  if (astray && step.place) return NOT_POINTING;
  const leads = Boolean(step.place);
  const inHand = held.filter((id) => id !== TOP && !placed.includes(id) && !chosen.includes(id));
  const picked = chosen.filter((id) => id !== TOP);
  const wanted = serving(step.cards, [...begun, ...picked, ...inHand], cards);
  const missing = wanted.filter((id) => inHand.includes(id));
  const others = step.cards.length > 0 && picked.some((id) => !wanted.includes(id));
  if (missing.length || others) return { words: step.say, cards: missing, place: "", leads };
  const words = step.cards.length && step.then.text ? step.then : step.say;
  return { words, cards: [], place: step.place, leads };
}
