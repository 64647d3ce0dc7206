// Draws each side's melds. A meld holds all that any density shows, and the styles choose.

const cardFaces = (cards) => cards.map((card) => cardFace(card));
const scoreOf = (score) => `Score ${figure(score)}`;

function drawSide(className, side, title, facts, melds) {
  const top = heading(title, ...facts.map((fact) => (fact?.nodeType ? fact : fact && chip(fact))));
  const node = region(`ct-side ${className}`, title, top, el("div", "ct-melds", melds));
  return anchored(node, `side-${side}`);
}

function drawOpponents(table, { title, melds, threes, score }, side) {
  const { mode, may } = table.data;
  const inGame = mode === "game";
  // That they have not opened matters to a discard, and may to a question.
  const matters = inGame || may.discard || mode === "quiz";
  if (!melds.length && !threes.length && !score && !(matters && score !== null)) return null;
  const drawn = melds.map((meld, place) => {
    const node = picture(el("div", "ct-meld", meldParts(meld, [], [])), meldName(meld, []));
    node.addEventListener("click", () => table.tapTheirs());
    return anchored(node, `meld-${side}-${place}`);
  });
  const facts = [!melds.length && "None yet", (inGame || Boolean(score)) && scoreOf(score)];
  return drawSide("ct-theirs", side, title, facts, [...drawn, drawThrees(threes, side)]);
}

function drawOurs(table) {
  const { data, staging, count } = table;
  const melds = staging.now.melds.map((spot, place) => drawOurMeld(table, spot, place));
  const opening = count
    ? el("span", "ct-opening", el("span", "ct-count", count), " to open")
    : data.minimum > 0 && `${data.minimum} needed to open`;
  const facts = [
    !melds.length && !count && "None yet",
    (data.mode === "game" || data.minimum > 0 || data.score !== 0) && scoreOf(data.score),
    opening,
    data.partnerSays,
  ];
  const title = data.alone ? "Your melds" : "Our melds";
  const side = drawSide("ct-ours", 0, title, facts, [...melds, drawThrees(data.ourThrees, 0)]);
  side.classList.toggle("ct-roomy", table.mayMeld && !table.over);
  side.classList.toggle("ct-inviting", table.mayPut);
  return side;
}

function drawOurMeld(table, spot, place) {
  const meld = table.data.ours[place] ?? { cards: [] };
  const staged = [...spot.claim, ...spot.lay].map((id) => ({ id, ...table.data.cards[id] }));
  const marks = table.dock.marks;
  const faulty = staged.filter((card) => marks.includes(card.id));
  const parts = meldParts(meld, staged, marks);
  const name = meldName(meld, staged) + (faulty.length ? `. Marked wrong: ${names(faulty)}` : "");
  const kind = classes(
    "ct-meld",
    !meld.cards.length && "ct-new",
    staged.length && "ct-staged",
    faulty.length && "ct-at-fault",
    table.pointing.place === `meld-${place}` && "ct-pointed",
  );
  if (!table.mayMeld || table.dock.finished) {
    return anchored(picture(el("div", kind, parts), name), `meld-0-${place}`);
  }
  const button = control(`meld ${place}`, kind, () => table.put(place), parts);
  const back =
    spot[table.staging.part].length > 0 &&
    control(`back ${place}`, "ct-back", () => table.takeBack(place), "Take back");
  return el(
    "div",
    "ct-spot",
    anchored(withAttributes(button, { "aria-label": name }), `meld-0-${place}`),
    back && withAttributes(back, { "aria-label": `Take back ${names(staged)}` }),
  );
}

function meldName(meld, staged) {
  if (!meld.cards.length) return `Staged: ${names(staged)}`;
  const { canasta } = meld;
  const kind = canasta ? `${canasta.words}, ${canasta.detail}` : "Meld";
  return `${kind}: ${names(meld.cards)}${staged.length ? `. Adding ${names(staged)}` : ""}`;
}

// Whether a card tells nothing that its neighbours don't: it is within a sequence, or has a twin.
function goesWithoutSaying(cards, place) {
  const [before, card, after] = [cards[place - 1], cards[place], cards[place + 1]];
  const follows = (low, high) => low?.suit && low.suit === high?.suit && low.rank === high.rank + 1;
  return after?.rank === card.rank || Boolean(follows(before, card) && follows(card, after));
}

function meldParts({ cards, canasta }, staged, marks) {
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
  return [fan, ...meldCaptions(cards, canasta, staged)];
}

function meldCaptions(cards, canasta, staged) {
  const size = cards.length + staged.length;
  const wilds = [...cards, ...staged].filter((card) => card.wild).length;
  const badge = el(
    "span",
    classes("ct-badge", canasta && "ct-complete"),
    el("b", "", cards.length ? `${canasta ? "★" : "×"} ${size}` : `${worth(staged)} pts`),
    cards.length > 0 && wilds > 0 && wilds < size && `${wilds} wild`,
  );
  if (!canasta) {
    return [caption(cards.length ? counted(size, "card") : counted(worth(staged), "point")), badge];
  }
  // "Natural" may be true no longer.
  const wild = staged.some((card) => card.wild);
  const more = staged.length ? ` + ${staged.length}` : "";
  const words = ([title, detail], className) =>
    el("span", `ct-caption ${className}`, el("b", "", wild ? "Canasta" : title), detail + more);
  const full = words([canasta.words, canasta.detail], "ct-in-full");
  return [full, words(canasta.brief, "ct-in-brief"), badge];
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
