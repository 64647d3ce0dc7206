// Opens a small card beside a tapped term. It is modal, so the tap that closes it moves no card.

const CONTROL = "a, button, input, label, select, summary, textarea, dialog";
// A word is smaller than a finger, so a tap counts anywhere in a square of 44 px about it.
const REACH = 22;
const MARGIN = 10;

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function picture(faces) {
  const cards = faces.map((face, place) => {
    const card = make("span", "ct-card");
    card.dataset.face = face;
    card.style.setProperty("--turn", place - (faces.length - 1) / 2);
    return card;
  });
  const felt = make("span", "picture", make("span", "picture-fan", ...cards));
  felt.style.cssText = `--across: ${faces.length}; --rows: 1`;
  felt.setAttribute("aria-hidden", true);
  return felt;
}

function cardFor({ term, meaning, cards }) {
  const [title, words] = [make("h2", "", term), make("p", "", meaning)];
  [title.id, words.id] = ["term-title", "term-meaning"];
  const top = make("div", "term-top", title, make("button", "button", "Close"));
  const card = make("dialog", "term-card", top, words, cards && picture(cards.split(" ")));
  card.tabIndex = -1;
  card.setAttribute("aria-labelledby", title.id);
  card.setAttribute("aria-describedby", words.id);
  return card;
}

// Below the word or else above it, and over it only where neither has room.
function place(card, word) {
  const [width, height] = [card.offsetWidth, card.offsetHeight];
  const within = (wanted, room) => Math.max(MARGIN, Math.min(wanted, room - MARGIN));
  const [below, above] = [word.bottom + MARGIN, word.top - MARGIN - height];
  const top = below + height + MARGIN > innerHeight && above >= MARGIN ? above : below;
  card.style.left = `${within(word.left + (word.width - width) / 2, innerWidth - width)}px`;
  card.style.top = `${within(top, innerHeight - height)}px`;
}

function explain(term) {
  const card = cardFor(term.dataset);
  const watching = new AbortController();
  const { signal } = watching;
  const settle = () => place(card, term.getBoundingClientRect());
  card.addEventListener("click", () => card.close());
  addEventListener("popstate", () => card.close(), { signal });
  addEventListener("resize", settle, { signal });
  card.addEventListener("close", () => {
    watching.abort();
    card.remove();
    term.classList.remove("term-open");
  });
  // A dialog hands the focus back to whatever had it.
  term.focus({ preventScroll: true });
  term.classList.add("term-open");
  document.body.append(card);
  card.showModal();
  settle();
  card.focus({ preventScroll: true });
}

function distance(term, x, y) {
  const near = [...term.getClientRects()].flatMap(({ left, top, width, height }) => {
    const [midX, midY] = [left + width / 2, top + height / 2];
    const [across, down] = [Math.abs(x - midX), Math.abs(y - midY)];
    const reached = across <= Math.max(width / 2 + 4, REACH) && down <= REACH;
    return reached && document.elementFromPoint(midX, midY) === term ? [down] : [];
  });
  return Math.min(...near);
}

function tapped({ target, clientX, clientY }) {
  if (target.matches(".term")) return target;
  if (target.closest(CONTROL) || !getSelection().isCollapsed) return null;
  return [...target.querySelectorAll(".term")]
    .map((term) => ({ term, away: distance(term, clientX, clientY) }))
    .filter(({ away }) => away < Infinity)
    .sort((a, b) => a.away - b.away)[0]?.term;
}

function watch() {
  document.addEventListener("click", (event) => {
    const term = tapped(event);
    if (term) explain(term);
  });
  document.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key) || !event.target.matches?.(".term")) return;
    event.preventDefault();
    if (!event.repeat) explain(event.target);
  });
}

export default () => once("terms", watch);
