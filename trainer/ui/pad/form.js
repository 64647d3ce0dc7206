// The form for one deal, joined after the card table's dom.js. Python says which rows there are.

const RESEND_MS = 2000;
const REMEMBERED = 50;

class DealForm {
  constructor(root, data) {
    Object.assign(this, { root, data, at: 0, history: [], sent: null });
    // Each redraws one control in place, so that a field keeps its cursor.
    this.painters = [];
    const rare = data.rows.filter((row) => row.rare).map((row) => this.row(row));
    const rows = data.rows.filter((row) => !row.rare).map((row) => this.row(row));
    const penalties = rare.length && el("details", "", el("summary", "", "Penalties"), rare);
    this.lines = el("table", "sp-lines");
    this.problems = withAttributes(el("div", "sp-problems"), { role: "alert" });
    root.replaceChildren(
      region("sp-tabs", "Whose score", data.names.map((_, side) => this.tab(side))),
      region("sp-pair", "How to enter it", [
        this.choice("Item by item", "as_total", false),
        this.choice("Just the total", "as_total", true),
      ]),
      this.shownWhen(() => !this.side.as_total, el("div", "", rows, penalties, this.lines)),
      this.shownWhen(() => this.side.as_total, this.totalRow()),
      el("div", "sp-dock", this.problems, this.buttons()),
    );
  }

  get side() {
    return this.sides[this.at];
  }

  update(data) {
    this.data = data;
    // Until Python has seen the latest tap, its copy is the older one.
    if (!this.waiting) {
      this.sides = structuredClone(data.sides);
      this.touched = data.sides.map(() => []);
    }
    this.paint();
  }

  get waiting() {
    return Boolean(this.sent) && !this.root.answered.includes(this.sent.attempt);
  }

  // A field is named as "total" or "counts.sambas". Keystrokes in one are undone together.
  change(field, value, input = null) {
    const before = this.write(this.at, field, value);
    if (!input || input !== this.typingIn) this.history.push([this.at, field, before]);
    this.typingIn = input;
    this.send();
  }

  write(side, field, value) {
    const [name, entry] = field.split(".");
    const [holder, key] = entry ? [this.sides[side][name], entry] : [this.sides[side], name];
    const before = holder[key];
    holder[key] = value;
    if (!this.touched[side].includes(field)) this.touched[side].push(field);
    return before;
  }

  undo() {
    if (!this.history.length) return;
    const [side, field, before] = this.history.pop();
    this.write(side, field, before);
    [this.at, this.typingIn] = [side, null];
    this.send();
  }

  // Python takes only the fields touched, so as to keep what another tab has entered in the rest.
  send(save = false) {
    const attempt = newAttempt();
    const { sides, touched } = this;
    this.sent = JSON.parse(JSON.stringify({ ...this.data.form, attempt, sides, touched, save }));
    this.deliver();
    this.paint();
  }

  // A phone that has slept takes a moment to reconnect, and drops what is sent meanwhile.
  // This goes on even after the form has given way to another deal's.
  deliver() {
    clearTimeout(this.timer);
    if (!this.waiting || !this.root.isConnected) return;
    this.root.post(this.sent);
    this.timer = setTimeout(() => this.deliver(), RESEND_MS);
  }

  turnTo(side) {
    [this.at, this.typingIn] = [side, null];
    this.paint();
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView();
  }

  paint() {
    for (const painter of this.painters) painter();
    const { lines, total } = this.data.sums[this.at];
    this.lines.replaceChildren(
      ...[...lines, [`${this.data.names[this.at]}, this deal`, total]].map(([words, points]) =>
        el("tr", "", el("td", "", words), el("td", "", figure(points))),
      ),
    );
    const problems = this.waiting ? [] : this.data.problems;
    if (problems.join("") !== this.problems.textContent) {
      this.problems.replaceChildren(...problems.map((problem) => el("p", "", problem)));
    }
    this.root.dataset.waiting = this.waiting;
  }

  painted(node, painter) {
    this.painters.push(() => painter(node));
    return node;
  }

  text(tag, read) {
    return this.painted(el(tag), (node) => {
      if (node.textContent !== read()) node.textContent = read();
    });
  }

  shownWhen(shown, node) {
    return this.painted(node, () => (node.hidden = !shown()));
  }

  button(className, onTap, children, attributes = () => ({})) {
    return this.painted(control(null, `sp-button ${className}`, onTap, children), (node) =>
      withAttributes(node, attributes()),
    );
  }

  tab(side) {
    const name = this.text("span", () => this.data.names[side]);
    const total = this.text("b", () => figure(this.data.sums[side].total));
    const pressed = () => ({ "aria-pressed": side === this.at });
    return this.button("sp-tab", () => this.turnTo(side), [name, total], pressed);
  }

  choice(words, field, value) {
    const choose = () => this.change(field, value);
    const pressed = () => ({ "aria-pressed": this.side[field] === value });
    return this.button("sp-choice", choose, words, pressed);
  }

  field(name, field, read) {
    const input = withAttributes(el("input", "sp-field"), {
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: this.data.longest,
      "aria-label": name,
    });
    input.addEventListener("input", () => this.change(field, input.value, input));
    return this.painted(input, () => input.value === read() || (input.value = read()));
  }

  totalRow() {
    const field = this.field("Score for this deal", "total", () => this.side.total);
    const signs = [this.choice("Plus", "minus", false), this.choice("Minus", "minus", true)];
    const sign = region("sp-pair", "Plus or minus", signs);
    return el("div", "sp-row", el("span", "sp-label", "Score for this deal"), field, sign);
  }

  row(row) {
    const controls = this[`${row.kind}Controls`](row);
    const node = region("sp-row", row.label, el("span", "sp-label", row.label), ...controls);
    return this.shownWhen(() => row.kind === "choice" || !this.side.special_hand, node);
  }

  choiceControls({ entry, choices }) {
    const options = [["", "None"], ...choices].map(([value, words]) => new Option(words, value));
    const list = withAttributes(el("select", "sp-field", options), { "aria-label": "Which" });
    list.addEventListener("change", () => this.change(entry, list.value || null));
    return [this.painted(list, () => (list.value = this.side[entry] ?? ""))];
  }

  countControls({ entry, label, most }) {
    const count = () => this.side.counts[entry] ?? 0;
    const step = (sign, by, words) => {
      const can = () => count() + by >= 0 && count() + by <= most;
      const tap = () => can() && this.change(`counts.${entry}`, count() + by);
      const state = () => ({ "aria-label": `${label}: ${words}`, "aria-disabled": !can() });
      return this.button("sp-step", tap, sign, state);
    };
    const shown = this.text("output", () => String(count()));
    return [step("−", -1, "one fewer"), shown, step("+", 1, "one more")];
  }

  tickControls({ entry, label }) {
    return ["No", "Yes"].map((words, count) => {
      const tap = () => this.change(`counts.${entry}`, count);
      return this.button("sp-choice", tap, words, () => ({
        "aria-label": `${label}: ${words}`,
        "aria-pressed": (this.side.counts[entry] ?? 0) === count,
      }));
    });
  }

  cardsControls({ entry, label, keys }) {
    const typed = () => this.side.figures[entry] ?? "";
    const field = `figures.${entry}`;
    const buttons = keys.map(([value, cards]) => {
      const sum = () => Math.abs(Number(typed().replace(/[\s,]/g, "")) || 0) + value;
      const tap = () => this.change(field, String(sum()));
      return this.button("sp-key", tap, [el("b", "", `+${value}`), " ", el("small", "", cards)]);
    });
    const help = el("small", "sp-help", "Type their value, or tap slowly, once for each card.");
    return [this.field(label, field, typed), help, el("div", "sp-keys", buttons)];
  }

  buttons() {
    const following = () => (this.at + 1) % this.sides.length;
    const next = this.text("span", () => `Next: ${this.data.names[following()]}`);
    const undoable = () => ({ "aria-disabled": !this.history.length });
    return el(
      "div",
      "sp-actions",
      this.button("", () => this.undo(), "Undo", undoable),
      this.button("sp-next", () => this.turnTo(following()), next),
      this.button("sp-main", () => this.send(true), this.data.save),
    );
  }
}

function formRoot() {
  const root = el("div", "sp-form");
  // A tap on one of the page's buttons stops the run that was to take the last keystroke.
  // Sent again now, the keystroke travels with the tap.
  function sendAgain(event) {
    if (!root.isConnected) removeEventListener("click", sendAgain, true);
    else if (!root.contains(event.target)) root.form.deliver();
  }
  addEventListener("click", sendAgain, true);
  return root;
}

export default function ({ parentElement, data, setTriggerValue }) {
  let root = parentElement.querySelector(".sp-form");
  if (!root) parentElement.append((root = formRoot()));
  // A server that has restarted no longer knows what it answered before.
  root.answered = [...new Set([...(root.answered ?? []), ...data.answered])].slice(-REMEMBERED);
  root.post = (message) => setTriggerValue("move", { ...message, deal: data.deal });
  if (changed(root.form?.data.form, data.form)) root.form = new DealForm(root, data);
  root.form.update(data);
}
