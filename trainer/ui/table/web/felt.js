// Draws the felt: the other seats, both sides' melds, the stock and the pile.

function drawFelt(table) {
  const { data } = table;
  const middle = region("ct-middle", "The stock and the pile", drawStock(table), drawPile(table));
  const opponents = data.opponents.map((side, place) => drawOpponents(table, side, place + 1));
  return [
    data.seats.length > 0 && region("ct-seats", "The other players", data.seats.map(drawSeat)),
    el("div", "ct-far", middle, el("div", "ct-opponents", opponents), drawBuried(data.buried)),
    drawOurs(table),
  ];
}

const scoreOf = (score) => `Score ${figure(score)}`;
const cardFaces = (cards) => cards.map((card) => cardFace(card));

function drawSeat({ name, cards, to_play: toPlay, note, did }, place) {
  const about = [note, counted(cards, "card")].filter(Boolean).join(" · ");
  const seat = el(
    "div",
    `ct-seat ${toPlay ? "ct-to-play" : ""}`,
    el("b", "", name),
    el("span", "", about, toPlay && el("span", "ct-turn", " · to play")),
    el("span", "ct-did", ...did.map((step) => el("i", "", step))),
  );
  return anchored(seat, `seat-${place}`);
}

function drawSide(className, title, facts, melds) {
  const chips = facts.filter(Boolean).map(chip);
  const row = el("div", "ct-melds", melds);
  const side = region(`ct-side ${className}`, title, heading(title, chips), row);
  side.style.setProperty("--melds", row.querySelectorAll(".ct-meld:not(.ct-new)").length || 1);
  return side;
}

function drawOpponents(table, { title, melds, threes, score }, side) {
  const drawn = melds.map((meld, place) => {
    const node = picture(el("div", "ct-meld", meldParts(table, meld, [])), meldName(meld, []));
    node.addEventListener("click", () => table.tapTheirs());
    return anchored(node, `meld-${side}-${place}`);
  });
  const facts = [!melds.length && "None yet", score !== null && scoreOf(score)];
  return drawSide("ct-theirs", title, facts, [...drawn, drawThrees(threes)]);
}

function drawOurs(table) {
  const { data, staging } = table;
  const melds = staging.now.melds.map((spot, place) => drawOurMeld(table, spot, place));
  const facts = [
    scoreOf(data.score),
    data.minimum > 0 && `${data.minimum} needed to open`,
    data.partnerSays,
  ];
  const title = data.alone ? "Your melds" : "Our melds";
  const kind = table.mayMeld ? "ct-ours ct-roomy" : "ct-ours";
  const side = drawSide(kind, title, facts, [...melds, drawThrees(data.ourThrees)]);
  side.classList.toggle("ct-inviting", table.mayMeld && staging.chosen.length > 0);
  return side;
}

function drawOurMeld(table, spot, place) {
  const meld = table.data.ours[place] ?? { cards: [] };
  const staged = [...spot.claim, ...spot.lay].map((id) => ({ id, ...table.data.cards[id] }));
  const marks = table.dock.marks;
  const faulty = staged.filter((card) => marks.includes(card.id));
  const parts = meldParts(table, meld, staged);
  const name = meldName(meld, staged) + (faulty.length ? `. Marked wrong: ${names(faulty)}` : "");
  const kind = [
    "ct-meld",
    !meld.cards.length && "ct-new",
    staged.length && "ct-staged",
    faulty.length && "ct-at-fault",
  ]
    .filter(Boolean)
    .join(" ");
  if (!table.mayMeld) return anchored(picture(el("div", kind, parts), name), `meld-0-${place}`);
  const button = control(`meld ${place}`, kind, () => table.put(place), parts);
  const back =
    spot[table.staging.part].length > 0 &&
    !table.dock.finished &&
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
  const inSequence = before?.rank === card.rank + 1 || before?.rank === card.rank - 1;
  return after?.rank === card.rank || Boolean(card.suit && after?.suit && inSequence);
}

function meldParts({ dock: { marks }, crowded, brief }, { cards, canasta }, staged) {
  const lately = (...some) => (some.some((card) => card.fresh) ? "ct-added" : "");
  const edge = (place) => (crowded && goesWithoutSaying(cards, place) ? "ct-edge" : "");
  const squared = canasta && `ct-squared ${canasta.colour && `ct-top-${canasta.colour}`}`;
  const lying = canasta
    ? [cardFace(canasta.top, `${squared} ${lately(...cards)}`)]
    : cards.map((card, place) => cardFace(card, `${lately(card)} ${edge(place)}`));
  const ordered = inMeldOrder(staged);
  const below = canasta ? 0 : ordered.filter((card) => goesBelow(cards, card)).length;
  const added = ordered.map((card) =>
    cardFace(card, `${cards.length ? "ct-added" : ""} ${faultyIf(marks.includes(card.id))}`),
  );
  const [title, detail] = brief && canasta ? canasta.brief : [canasta?.words, canasta?.detail];
  // "Natural" may be true no longer.
  const kind = staged.some((card) => card.wild) ? "Canasta" : title;
  const words = canasta
    ? [el("b", "", kind), detail + (added.length ? ` + ${added.length}` : "")]
    : [cards.length ? counted(cards.length + added.length, "card") : counted(worth(staged), "point")];
  const fan = el("span", "ct-fan", added.slice(0, below), lying, added.slice(below));
  return [fan, caption(words)];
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

function drawThrees(threes) {
  if (!threes.length) return null;
  const fan = el("span", "ct-fan", cardFaces(threes));
  const node = el("div", "ct-meld ct-threes", fan, caption("Laid out"));
  return picture(node, `Laid out: ${names(threes)}`);
}

function drawBuried(cards) {
  if (!cards.length) return null;
  const title = "Under the top card";
  const row = picture(el("div", "ct-buried-cards", cardFaces(cards)), names(cards));
  return region("ct-buried", title, heading(title), row, caption("as you remember them"));
}

function drawHeap(focus, card, title, detail, spoken, onTap) {
  const parts = [el("span", "ct-heap-cards", card), caption(el("b", "", title), detail)];
  const name = [title, detail, spoken].filter(Boolean).join(", ");
  const node = onTap ? control(focus, "", onTap, parts) : picture(el("div", "", parts));
  node.className = `ct-heap ct-${focus}`;
  return anchored(withAttributes(node, { "aria-label": name }), focus);
}

function drawStock(table) {
  const { stock, may } = table.data;
  const card = el("span", stock === 0 ? "ct-tray" : "ct-card ct-back-of-card ct-deep");
  const detail = stock === null ? "" : stock ? counted(stock, "card") : "empty";
  const onTap = may.draw && ((event) => table.drawCard(event));
  return drawHeap("stock", card, "Stock", detail, "", onTap);
}

function drawPile(table) {
  const { pile, cards, may } = table.data;
  const { taken, pickedUp, discard } = table.staging.now;
  const size = (pickedUp ? pile.leftByAClaim : pile.size - taken) + Boolean(discard);
  const frozen = pile.crosswise && !pickedUp && !(taken && pile.topIsCrosswise);
  const top = discard ? cards[discard] : taken ? null : pile.top;
  const layers = [el("span", "ct-tray")];
  if (frozen && pile.topIsCrosswise && size > 1) layers.push(el("span", "ct-card ct-deep"));
  if (frozen) layers.push(cardFace(pile.crosswise, "ct-crosswise"));
  if (discard) {
    layers.push(cardFace(top, `ct-added ${faultyIf(table.dock.marks.includes(discard))}`));
  } else if (top && !pile.topIsCrosswise) {
    layers.push(cardFace(top, size > 1 ? "ct-deep" : ""));
  } else if (taken && size) {
    layers.push(el("span", "ct-card ct-back-of-card"));
  }
  const spoken = [
    top && `${discard ? "your discard" : "top card"} ${top.name}`,
    frozen && `frozen by the ${pile.crosswise.name}`,
  ];
  const node = drawHeap(
    "pile",
    layers,
    frozen ? "Frozen pile" : "Pile",
    size ? counted(size, "card") : "empty",
    spoken.filter(Boolean).join(", "),
    (may.claim || may.discard) && ((event) => table.tapPile(event)),
  );
  node.classList.toggle("ct-frozen", Boolean(pile.crosswise));
  return node;
}
