// Draws each side's melds. A meld holds all that any density shows, and the styles choose.

const cardFaces = (cards) => cards.map((card) => cardFace(card));
const scoreOf = (score) => `Score ${figure(score)}`;

function drawSide(className, side, title, facts, melds) {
  const top = heading(title, ...facts.map((fact) => (fact?.nodeType ? fact : fact && chip(fact))));
  const node = region(`ct-side ${className}`, title, top, el("div", "ct-melds", melds));
  return anchored(node, `side-${side}`);
}

// Among several sets of a rank the books stand first, and each kind in the order of the hand.
function inTableOrder({ sets }, melds, drawn) {
  const order = (place) => {
    const meld = melds[place];
    if (!sets || !meld) return 100;
    return (meld.canasta ? 0 : 50) + (meld.cards[0].wild ? 49 : meld.cards[0].rank);
  };
  return [...drawn.keys()].sort((a, b) => order(a) - order(b)).map((place) => drawn[place]);
}

const drawNeeded = (needed, { neededFor }) =>
  needed &&
  el("span", "ct-chip ct-needed", needed, neededFor && el("span", "ct-if-room", ` ${neededFor}`));

function drawOpponents(table, { title, melds, threes, score, needed }, side) {
  const { mode, may, words } = table.data;
  const inGame = mode === "game";
  // That they have not opened matters to a discard, and may to a question.
  const matters = inGame || may.discard || mode === "quiz";
  if (!melds.length && !threes.length && !score && !(matters && score !== null)) return null;
  const drawn = melds.map((meld, place) => {
    const parts = meldParts(meld, [], [], words);
    const node = picture(el("div", "ct-meld", parts), meldName(meld, [], words));
    node.addEventListener("click", () => table.tapTheirs());
    return anchored(node, `meld-${side}-${place}`);
  });
  const facts = [
    !melds.length && "None yet",
    (inGame || Boolean(score)) && scoreOf(score),
    drawNeeded(needed, words),
  ];
  const all = [...inTableOrder(table.data, melds, drawn), drawThrees(threes, side)];
  return drawSide("ct-theirs", side, title, facts, all);
}

function drawOurs(table) {
  const { data, staging, count } = table;
  const { words } = data;
  const melds = staging.now.melds.map((spot, place) => drawOurMeld(table, spot, place));
  const opening = count
    ? el("span", "ct-opening", el("span", "ct-count pill", count), ` ${words.toOpen}`)
    : words.opening;
  const scored = data.mode === "game" || (data.minimum > 0 && !words.deal) || data.score !== 0;
  const facts = [
    !melds.length && !count && "None yet",
    scored && scoreOf(data.score),
    (data.mode !== "game" || data.minimum > 0) && words.deal,
    opening,
    words.inFoot && el("span", "ct-chip ct-in-foot", words.inFoot),
    drawNeeded(words.needed, words),
    words.partnerFoot,
    words.partnerSays,
  ];
  const all = [...inTableOrder(data, data.ours, melds), drawThrees(data.ourThrees, 0)];
  const side = drawSide("ct-ours", 0, words.ours, facts, all);
  if (words.special) side.append(el("p", "ct-special", words.special));
  side.classList.toggle("ct-roomy", table.mayMeld && !table.over);
  side.classList.toggle("ct-inviting", table.mayPut);
  return side;
}

function drawOurMeld(table, spot, place) {
  const meld = table.data.ours[place] ?? { cards: [] };
  const staged = [...spot.claim, ...spot.lay].map((id) => ({ id, ...table.data.cards[id] }));
  const marks = table.dock.marks;
  const faulty = staged.filter((card) => marks.includes(card.id));
  const { words } = table.data;
  const parts = meldParts(meld, staged, marks, words);
  const wrong = faulty.length ? `. Marked wrong: ${names(faulty)}` : "";
  const name = meldName(meld, staged, words) + wrong;
  const closed = meld.closed && !staged.length;
  const kind = classes(
    "ct-meld",
    !meld.cards.length && "ct-new",
    closed && "ct-closed",
    staged.length && "ct-staged",
    faulty.length && "ct-at-fault",
    table.pointing.place === `meld-${place}` && "ct-pointed",
  );
  const live = table.mayMeld && !table.dock.finished;
  if (!live || closed) {
    const node = anchored(picture(el("div", kind, parts), name), `meld-0-${place}`);
    // It invites no card, but one that is put there is passed on to the next set, or explained.
    if (live) node.addEventListener("click", () => table.put(place));
    return node;
  }
  const button = control(`meld ${place}`, kind, () => table.put(place), parts);
  const back =
    spot[table.staging.part].length > 0 &&
    control(`back ${place}`, "ct-on-felt", () => table.takeBack(place), "Take back");
  return el(
    "div",
    "ct-spot",
    anchored(withAttributes(button, { "aria-label": name }), `meld-0-${place}`),
    back && withAttributes(back, { "aria-label": `Take back ${names(staged)}` }),
  );
}

function meldName(meld, staged, words) {
  if (!meld.cards.length) return `Staged: ${names(staged)}`;
  const { canasta } = meld;
  const kind = canasta ? `${canasta.words}, ${canasta.detail}` : words.meld;
  return `${kind}: ${names(meld.cards)}${staged.length ? `. Adding ${names(staged)}` : ""}`;
}

// Whether a card tells nothing that its neighbours don't: it is within a sequence, or has a twin.
function goesWithoutSaying(cards, place) {
  const [before, card, after] = [cards[place - 1], cards[place], cards[place + 1]];
  const follows = (low, high) => low?.suit && low.suit === high?.suit && low.rank === high.rank + 1;
  return after?.rank === card.rank || Boolean(follows(before, card) && follows(card, after));
}

function meldParts({ cards, canasta }, staged, marks, words) {
  const lately = cards.some((card) => card.fresh);
  const sequence = Boolean(cards[1]?.suit) && cards[1].rank !== cards[0].rank;
  const lyingCard = (card, place) => {
    const stands = place === 0 || (sequence && place === cards.length - 1);
    const edge = goesWithoutSaying(cards, place);
    const kind = classes(card.fresh && "ct-added", edge && "ct-edge", !stands && "ct-within");
    return cardFace(card, classes(kind, stands && lately && "ct-grown"));
  };
  const squared = canasta && `ct-squared ${canasta.colour && `ct-top-${canasta.colour}`}`;
  const lying = canasta
    ? [cardFace(canasta.top, classes(squared, lately && "ct-added"))]
    : cards.map(lyingCard);
  const ordered = inMeldOrder(staged);
  const below = canasta ? 0 : ordered.filter((card) => goesBelow(cards, card)).length;
  const added = ordered.map((card, place) => {
    const faulty = marks.includes(card.id);
    const thin = !faulty && goesWithoutSaying(ordered, place) && "ct-thin";
    return cardFace(card, classes(cards.length && "ct-added", faultyIf(faulty), thin));
  });
  const fan = el("span", "ct-fan", added.slice(0, below), lying, added.slice(below));
  return [fan, ...meldCaptions(cards, canasta, staged, words)];
}

function meldCaptions(cards, canasta, staged, words) {
  const size = cards.length + staged.length;
  const wilds = [...cards, ...staged].filter((card) => card.wild).length;
  const mixed = wilds > 0 && wilds < size && words.wild && `${wilds} ${words.wild}`;
  const about = (!staged.length && canasta?.kind) || mixed;
  const badge = el(
    "span",
    classes("ct-badge", canasta && "ct-complete"),
    el("b", "", cards.length ? `${canasta ? "★" : "×"} ${size}` : `${worth(staged)} pts`),
    cards.length > 0 && about && el("i", "", about),
  );
  if (!canasta) {
    return [caption(cards.length ? counted(size, "card") : counted(worth(staged), "point")), badge];
  }
  // "Natural" may be true no longer.
  const wild = staged.some((card) => card.wild);
  const more = staged.length ? ` + ${staged.length}` : "";
  const said = ([title, detail], className) =>
    el("span", `ct-caption ${className}`, el("b", "", wild ? words.canasta : title), detail + more);
  const full = said([canasta.words, canasta.detail], "ct-in-full");
  return [full, said(canasta.brief, "ct-in-brief"), badge];
}

// Whether a card belongs at the low end of a sequence.
function goesBelow([lowest, next], card) {
  return Boolean(card.suit && next?.suit) && next.rank < lowest.rank && card.rank > lowest.rank;
}

// Sequences read upwards, and cards with no suit to follow come last.
function inMeldOrder(cards) {
  const height = (card) => (card.suit ? -card.rank : card.rank);
  return [...cards].sort((a, b) => !a.suit - !b.suit || height(a) - height(b));
}

function drawThrees(threes, side) {
  if (!threes.length) return null;
  const faces = threes.map((card, place) =>
    cardFace(card, goesWithoutSaying(threes, place) ? "ct-edge ct-within" : ""),
  );
  const badge = el("span", "ct-badge", el("b", "", `× ${threes.length}`));
  const node = el(
    "div",
    "ct-meld ct-threes",
    el("span", "ct-fan", faces),
    caption("Laid out"),
    badge,
  );
  return anchored(picture(node, `Laid out: ${names(threes)}`), `threes-${side}`);
}
