// The buttons, the verdict, and the messages to Python.

const MARKS = { illegal: "✕", short: "!", solved: "✓" };
const WHY = "The counting behind it";
const RESEND_AFTER_MS = 4000;
const NO_ANSWER = "There is no answer yet. Your cards are safe, so try again in a moment.";

class Dock {
  constructor(owner) {
    this.owner = owner;
    this.answers = el("div", "ct-answers");
    this.buttons = el("div", "ct-buttons");
    this.words = withAttributes(el("div", "ct-words"), { role: "status", tabindex: 0 });
    this.more = withAttributes(el("div", "ct-more", "More ↓"), { "aria-hidden": true });
    this.panel = el("div", "ct-panel", this.words, this.more);
    this.voice = withAttributes(el("div", "unseen"), { "aria-live": "polite" });
    this.node = el("div", "ct-dock", this.buttons, this.voice);
    this.words.addEventListener("scroll", () => this.showMore());
    this.more.addEventListener("click", () => {
      this.words.scrollBy({ top: this.words.clientHeight * 0.7 });
    });
    this.reply = null;
    this.advice = "";
    this.outdated = false;
    this.explaining = false;
    this.waiting = null;
  }

  // Returns what Python's reply, if it is a new one, does to the cards: `show` or `clear`.
  hear(data) {
    const answered = this.waiting?.attempt === data.answered;
    this.justAnswered = answered;
    if (answered) [this.waiting, this.advice] = [null, ""];
    const [heardBefore, wasFinished] = [this.heard, this.finished];
    this.heard = true;
    if (data.reply?.id === this.reply?.id) return null;
    this.reply = data.reply;
    this.explaining = false;
    // A new session says again what the last one said, but the cards may have moved on since.
    const again = heardBefore && !answered && this.reply?.resumed;
    if (again && !wasFinished && !this.finished) return null;
    this.advice = "";
    this.outdated = false;
    // An exercise is begun again. In a game, the cards stay when a warning is withdrawn.
    if (wasFinished && !this.reply && data.mode !== "game") return { clear: true };
    return this.reply;
  }

  get finished() {
    return Boolean(this.reply?.finished);
  }

  get marks() {
    return this.outdated ? [] : (this.reply?.marks ?? []);
  }

  // The cards have moved, so the last verdict is no longer about what is on the table.
  moved(spoken) {
    this.advice = "";
    this.outdated = true;
    this.voice.textContent = spoken;
  }

  send(event, button, content) {
    if (this.waiting && event.timeStamp - this.waiting.since < RESEND_AFTER_MS) return;
    // A second tap would only cut the first one short.
    if (this.waiting && pageIsRunning()) return;
    // A message sent again keeps its id, so that it counts once even if both arrive.
    const message = { button, ...structuredClone(content) };
    const again = this.waiting && !changed(this.waiting.message, message);
    const attempt = again ? this.waiting.attempt : newAttempt();
    const waiting = (this.waiting = { attempt, message, since: event.timeStamp });
    const giveUp = () => {
      if (this.waiting !== waiting) return;
      if (pageIsRunning()) return setTimeout(giveUp, RESEND_AFTER_MS);
      this.advice = NO_ANSWER;
      this.owner.draw();
    };
    setTimeout(giveUp, RESEND_AFTER_MS);
    const post = () => this.owner.post({ attempt, ...message });
    // A message is dropped while the connection is lost.
    const resend = () => this.waiting === waiting && this.node.isConnected && post();
    removeEventListener("reconnected", this.resend);
    addEventListener("reconnected", (this.resend = resend), { once: true });
    this.advice = "";
    post();
    this.owner.draw();
  }

  // `kind` is main, move (beside the main one), extra or quiet (at the far side), or answer.
  // The label is the page's name for the button, which these rules may word otherwise.
  button(label, onTap, kind, focus = kind === "main" ? kind : label) {
    const { labels } = this.owner.data;
    const words = Object.hasOwn(labels, label) ? labels[label] : label;
    const shown = kind === "answer" ? words : inTwoHalves(words);
    return control(focus, `ct-button ct-${kind}`, onTap, shown);
  }

  // The page's own buttons. With the cards out of reach and no way on, they are the answers.
  extras(content) {
    const { buttons, quiet } = this.owner.data;
    const labels = this.reply?.buttons ?? buttons;
    const asking = this.finished && !labels.includes(this.reply.main);
    return labels.map((label, place) => {
      const onTap = (event) => this.send(event, label, content());
      if (label === this.reply?.main) return this.button(label, onTap, "main");
      if (quiet.includes(label)) return this.button(label, onTap, "quiet", "help");
      return this.button(label, onTap, asking ? "answer" : "extra", `extra ${place}`);
    });
  }

  // The row is laid from the right, so that the main button comes first and never moves.
  draw(buttons, prompt) {
    const of = (...kinds) =>
      buttons.filter((node) => node && kinds.some((kind) => node.matches(`.ct-${kind}`)));
    const aside = [...of("quiet"), ...of("extra")].reverse();
    aside[0]?.classList.add("ct-apart");
    // Under a board, a row for the hint alone would be a row less for the cards.
    const together = !this.owner.frame.sheet && of("answer").length > 0 && !of("main").length;
    fill(this.answers, of("answer"), together && aside);
    fill(this.buttons, of("main"), of("move"), !together && aside);
    this.buttons.hidden = together;
    const longest = Math.max(0, ...of("answer").map((node) => node.textContent.length));
    this.answers.style.setProperty("--letters", longest);
    this.buttons.classList.toggle("ct-onward", this.finished);
    this.node.dataset.waiting = Boolean(this.waiting);
    const told = this.said(prompt);
    const said = told.why?.length && this.explaining ? { ...told, title: WHY, lines: told.why } : told;
    if (!changed(this.shown, said)) return;
    this.shown = said;
    this.panel.dataset.tone = said.tone;
    this.words.scrollTop = 0;
    const mark = MARKS[said.tone];
    const sign = mark && withAttributes(el("span", "ct-sign", mark), { "aria-hidden": true });
    const lines = said.lines.map((line, place) => drawLine(line, said.lines[place + 1]));
    const credit = said.credit && el("p", "ct-credit", said.credit);
    const why = said.why?.length > 0 && this.whyButton();
    fill(this.words, why, said.title && el("p", "ct-title", sign, said.title), lines, credit);
    this.words.tabIndex = this.words.textContent ? 0 : -1;
  }

  // The working takes the place of the words, so that the hand stays where it is.
  whyButton() {
    const turn = () => {
      this.explaining = !this.explaining;
      this.owner.draw();
    };
    return control("why", "ct-why", turn, this.explaining ? "Back" : "Why?");
  }

  // A prompt is a sentence, a list of lines, or a guide's words with their tone.
  said(prompt) {
    const reply = this.reply?.passing && this.outdated ? null : this.reply;
    if (this.advice) return { tone: "note", lines: [{ text: this.advice }] };
    if (reply && !this.outdated) return reply;
    if (prompt.tone) return prompt;
    if (reply?.tone === "note") return reply;
    if (reply && reply.tone !== "solved" && !reply.clear) {
      return { tone: "past", title: "Your last try", lines: reply.lines };
    }
    const lines = Array.isArray(prompt) ? prompt : [{ text: prompt }];
    return { tone: "prompt", lines: lines.filter((line) => line.text) };
  }

  // While the learner moves cards, shorter words keep the room of longer ones.
  holdWords(held) {
    this.panel.style.setProperty("--held", `${held ? this.panel.offsetHeight : 0}px`);
  }

  // Takes `excess` pixels from the words, which then scroll. With null they have all they need.
  limitWords(excess, least) {
    const { style, offsetHeight } = this.panel;
    style.maxHeight = excess === null ? "" : `${Math.max(least, offsetHeight - excess)}px`;
    if (excess !== null) this.holdWords(false);
  }

  showMore() {
    const { scrollHeight, scrollTop, clientHeight } = this.words;
    this.more.hidden = scrollHeight - scrollTop - clientHeight < 6;
  }
}

// A label that can break in one place only, so that no button is three lines high.
function inTwoHalves(label) {
  const offMiddle = (at) => Math.abs(at + 0.5 - label.length / 2);
  const [at] = [...label.matchAll(/ /g)]
    .map((m) => m.index)
    .sort((a, b) => offMiddle(a) - offMiddle(b));
  return at
    ? [el("span", "", label.slice(0, at)), " ", el("span", "", label.slice(at + 1))]
    : label;
}

// Lines in a row with the same source give it once, after the last of them.
function drawLine({ text, parts, source, label, href, kind = "" }, next) {
  if (href) return withAttributes(el("a", "ct-link", text), { href });
  const lead = label && el("b", "", `${label}: `);
  const cited = source && source !== next?.source;
  const words = parts?.map(([some, term]) =>
    term ? withAttributes(el("span", "", some), term) : some,
  );
  return el("p", `ct-line ${kind}`, lead, words ?? text, cited && [" ", el("small", "", source)]);
}
