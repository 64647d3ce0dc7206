// The files of this folder are joined into one module, in the order that component.py gives.

// A child may be a list, or something falsy, which is left out.
function fill(node, ...children) {
  node.replaceChildren(...children.flat(2).filter(Boolean));
  return node;
}

function el(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  return fill(node, ...children);
}

function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null) node.setAttribute(name, value);
  }
  return node;
}

// `focus` names the control, so that it keeps the focus when it is drawn afresh.
function control(focus, className, onTap, ...children) {
  const node = el("button", className, ...children);
  node.addEventListener("click", onTap);
  return withAttributes(node, { type: "button", "data-focus": focus });
}

function picture(node, name) {
  return withAttributes(node, { role: "img", "aria-label": name });
}

function region(className, name, ...children) {
  return withAttributes(el("div", className, ...children), { role: "group", "aria-label": name });
}

// Names a part of the table that cards move from and to.
const anchored = (node, place) => withAttributes(node, { "data-place": place });

const heading = (title, ...rest) => el("div", "ct-heading", el("b", "", title), ...rest);
const chip = (words) => el("span", "ct-chip", words);
const caption = (...words) => el("span", "ct-caption", ...words);

function cardFace(card, className = "") {
  return withAttributes(el("span", `ct-card ${className}`), { "data-face": card.face });
}

const faultyIf = (marked) => (marked ? "ct-faulty" : "");

const classes = (...some) => some.filter(Boolean).join(" ");

function pointedIf(pointed, node) {
  node.classList.toggle("ct-pointed", pointed);
  return node;
}

const NEW_TAG = { words: "New", spoken: "just drawn" };

function taggedFace(card, tag, className = "") {
  const face = cardFace(card, className);
  if (tag) face.append(el("span", "ct-tag", tag.words));
  return face;
}

function cardButton(focus, card, onTap, { chosen, faulty, tag } = {}) {
  const face = taggedFace(card, tag, faultyIf(faulty));
  return withAttributes(control(focus, "ct-slot", onTap, face), {
    "aria-label": [card.name, tag?.spoken, faulty && "marked wrong"].filter(Boolean).join(", "),
    "aria-pressed": chosen,
  });
}

const names = (cards) => cards.map((card) => card.name).join(", ");
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const figure = (number) => number.toLocaleString("en-GB").replace("-", "−");
const toggled = (list, item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

// A row of cards is one stop for the Tab key, and the arrow keys move within it.
function roving(row) {
  const stops = [...row.querySelectorAll("button")];
  row.addEventListener("keydown", (event) => {
    const at = stops.indexOf(event.target);
    const to = {
      ArrowRight: stops[(at + 1) % stops.length],
      ArrowLeft: stops.at(at - 1),
      ArrowDown: neighbour(stops, event.target, 1),
      ArrowUp: neighbour(stops, event.target, -1),
      Home: stops[0],
      End: stops.at(-1),
    }[event.key];
    if (!to) return;
    event.preventDefault();
    to.focus();
  });
  const stopAt = (one) => stops.forEach((stop) => (stop.tabIndex = stop === one ? 0 : -1));
  row.addEventListener("focusin", (event) => stopAt(event.target));
  stopAt(stops[0]);
  return withAttributes(row, { role: "toolbar", "data-roving": "" });
}

function neighbour(stops, from, direction) {
  const distance = (stop) =>
    Math.abs(stop.offsetLeft - from.offsetLeft) + 100 * Math.abs(stop.offsetTop - from.offsetTop);
  return (
    stops
      .filter((stop) => (stop.offsetTop - from.offsetTop) * direction > 0)
      .sort((a, b) => distance(a) - distance(b))[0] ?? from
  );
}

// Draws afresh, leaving the focus on the same control. If that has gone, it goes to the button
// that leads on, or else to a card.
function keepingFocus(root, draw) {
  const focused = root.contains(document.activeElement) && document.activeElement.dataset.focus;
  draw();
  if (!focused || document.activeElement.dataset.focus === focused) return;
  const controls = [...root.querySelectorAll("[data-focus]")];
  const heir =
    controls.find((node) => node.dataset.focus === focused) ??
    root.querySelector(".ct-main") ??
    root.querySelector(".ct-answers button") ??
    root.querySelector("[data-roving] button") ??
    controls[0];
  heir?.focus({ preventScroll: true });
}

function newAttempt() {
  // crypto.randomUUID is missing on a club's plain-http network.
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16)).join("-");
}

// Streamlit replaces the data at every run, so only a real change is worth drawing.
function changed(before, after) {
  return JSON.stringify(before) !== JSON.stringify(after);
}
