// Draws the board: the other seats, the stock and the pile, and between them the melds.

const MOST_BACKS = 15;

function drawBoard(table) {
  const { data } = table;
  const sides = data.opponents.map((side, place) => drawOpponents(table, side, place + 1));
  const theirs = sides.some(Boolean) && el("div", "ct-opponents", sides);
  const [middle, ours] = [drawMiddle(table), drawOurs(table)];
  if (data.mode === "game") {
    const { left, across, right } = seated(data.seats.map(drawSeat));
    const far = across.length > 0 && el("div", "ct-across", across);
    return [far, theirs, left, middle, right, ours];
  }
  const known = data.seats.length > 0 && el("div", "ct-known", data.seats.map(drawKnown));
  return [known, middle, drawBuried(data.buried), theirs, ours];
}

// They come clockwise from the learner's left. A lone opponent sits across the table.
function seated(seats) {
  if (seats.length < 2) return { across: seats };
  const [left, ...across] = seats;
  const right = across.pop();
  left.classList.add("ct-left");
  right.classList.add("ct-right");
  return { left, across, right };
}

function drawSeat({ name, cards, to_play: toPlay, did, foot, footWords }, place) {
  const shown = Math.min(cards, MOST_BACKS);
  const backs = Array.from({ length: shown }, () => el("span", "ct-card ct-back-of-card"));
  const theirFoot = el("span", classes("ct-their-foot", !foot && "ct-in-foot"), footWords);
  const seat = el(
    "div",
    classes("ct-seat", toPlay && "ct-to-play"),
    el("span", "ct-holding", el("span", "ct-backs", backs), el("b", "", String(cards))),
    el("b", "ct-name", name),
    footWords && anchored(theirFoot, `foot-seat-${place}`),
    el("span", "ct-did", toPlay ? "to play" : did.at(-1)),
  );
  const spoken = [name, counted(cards, "card"), footWords, ...did, toPlay && "to play"];
  return anchored(picture(seat, spoken.filter(Boolean).join(", ")), `seat-${place}`);
}

// In an exercise, another player is only what is known about their hand.
function drawKnown({ name, cards, to_play: toPlay, note, footWords }) {
  const facts = [counted(cards, "card"), footWords, note, toPlay && "to play"];
  const about = facts.filter(Boolean).join(", ");
  return el("p", toPlay ? "ct-to-play" : "", el("b", "", `${name}: `), about);
}

function drawMiddle(table) {
  const { stock, pile, foot, may, mode, drawing, sittingOut, terms } = table.data;
  const hasPile = pile.size > 0 || may.discard || mode === "game";
  const hasStock = stock !== null || drawing;
  const heaps = [
    hasStock && drawStock(table),
    hasPile && drawPile(table),
    foot > 0 && !sittingOut && drawFoot(table),
  ];
  return heaps.some(Boolean) && region("ct-middle", `The stock and the ${terms.pile}`, heaps);
}

function drawBuried(cards) {
  if (!cards.length) return null;
  const title = "Under the top card";
  const row = picture(el("div", "ct-buried-cards", cardFaces(cards)), names(cards));
  return region("ct-buried", title, heading(title), row, caption("as you remember them"));
}

function drawHeap(table, focus, card, title, detail, spoken, onTap) {
  const parts = [el("span", "ct-heap-cards", card), caption(el("b", "", title), detail)];
  const name = [title, detail, spoken].filter(Boolean).join(", ");
  const live = onTap && !table.dock.finished;
  const node = live ? control(focus, "", onTap, parts) : picture(el("div", "", parts));
  node.className = `ct-heap ct-${focus}`;
  pointedIf(table.pointing.place === focus, node);
  return anchored(withAttributes(node, { "aria-label": name }), focus);
}

function drawStock(table) {
  const { stock, may } = table.data;
  const card = el("span", stock === 0 ? "ct-tray" : "ct-card ct-back-of-card ct-deep");
  const detail = stock === null ? "" : stock ? counted(stock, "card") : "empty";
  const onTap = may.draw && ((event) => table.drawCard(event));
  return drawHeap(table, "stock", card, table.data.words.stock, detail, "", onTap);
}

// It bears its name, since a crowded table drops the heaps' titles and it would pass for the stock.
function drawFoot(table) {
  const { foot, words } = table.data;
  const badge = el("span", "ct-badge", words.footInBrief);
  const card = el("span", "ct-card ct-back-of-card ct-deep", badge);
  const node = drawHeap(table, "foot", card, words.foot, counted(foot, "card"), "face down");
  node.addEventListener("click", (event) => table.tapFoot(event));
  return node;
}

function drawPile(table) {
  const { pile, cards, may, words } = table.data;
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
    frozen && words.frozenBy && `${words.frozenBy} ${pile.crosswise.name}`,
  ];
  const node = drawHeap(
    table,
    "pile",
    layers,
    frozen ? words.frozenPile : words.pile,
    size ? counted(size, "card") : "empty",
    spoken.filter(Boolean).join(", "),
    (may.claim || may.discard) && ((event) => table.tapPile(event)),
  );
  node.classList.toggle("ct-frozen", Boolean(pile.crosswise));
  return node;
}
