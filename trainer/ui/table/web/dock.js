// The buttons and the verdict, which stay in view, and the messages to Python.

const MARKS = { illegal: "✕", short: "!", solved: "✓" };
const RESEND_AFTER_MS = 4000;
const NO_ANSWER = "There is no answer yet. Your cards are safe, so try again in a moment.";

class Dock {
  constructor(owner) {
    this.owner = owner;
    this.buttons = el("div", "ct-buttons");
    this.words = withAttributes(el("div", "ct-words"), { role: "status" });
    this.count = el("div", "ct-count");
    this.panel = withAttributes(el("div", "ct-panel", this.count, this.words), { tabindex: 0 });
    this.voice = withAttributes(el("div", "ct-voice"), { "aria-live": "polite" });
    this.node = el("div", "ct-dock", this.buttons, el("div", "ct-beside", this.panel), this.voice);
    this.reply = null;
    this.advice = "";
    this.outdated = false;
    this.waiting = null;
  }

  // Returns what Python's reply, if it is a new one, does to the cards: `show` or `clear`.
  hear(data) {
    const answered = this.waiting?.attempt === data.answered;
    if (answered) [this.waiting, this.advice] = [null, ""];
    const [heardBefore, wasFinished] = [this.heard, this.finished];
    this.heard = true;
    if (data.reply?.id === this.reply?.id) return null;
    this.reply = data.reply;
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
    // A message sent again keeps its id, so that it counts once even if both arrive.
    const message = { button, ...structuredClone(content) };
    const again = this.waiting && !changed(this.waiting.message, message);
    const attempt = again ? this.waiting.attempt : newAttempt();
    const waiting = (this.waiting = { attempt, message, since: event.timeStamp });
    setTimeout(() => {
      if (this.waiting !== waiting) return;
      this.advice = NO_ANSWER;
      this.owner.draw();
    }, RESEND_AFTER_MS);
    const post = () => this.owner.post({ attempt, ...message });
    // A message is dropped while the connection is lost.
    const resend = () => this.waiting === waiting && this.node.isConnected && post();
    removeEventListener("reconnected", this.resend);
    addEventListener("reconnected", (this.resend = resend), { once: true });
    this.advice = "";
    post();
    this.owner.draw();
  }

  // A button that can't be used just now stays in its place and keeps the focus.
  button(label, onTap, { off = false, kind = "", focus = label } = {}) {
    const idle = off || (this.finished && !kind.includes("ct-extra"));
    const node = control(focus, `ct-button ${kind}`, (event) => idle || onTap(event), label);
    return withAttributes(node, { "aria-disabled": idle || null });
  }

  extras(labels, content) {
    return (this.reply?.buttons ?? labels).map((label, place) =>
      this.button(label, (event) => this.send(event, label, content()), {
        kind: label === this.reply?.main ? "ct-extra ct-main" : "ct-extra",
        focus: `extra ${place}`,
      }),
    );
  }

  draw(buttons, prompt, count = "") {
    fill(this.buttons, buttons);
    this.count.textContent = count;
    this.node.hidden = !this.buttons.children.length && !this.reply && !prompt;
    this.node.dataset.waiting = Boolean(this.waiting);
    const said = this.said(prompt);
    if (!changed(this.shown, said)) return;
    this.shown = said;
    this.panel.dataset.tone = said.tone;
    this.panel.scrollTop = 0;
    const mark = MARKS[said.tone];
    const sign = mark && withAttributes(el("span", "ct-sign", mark), { "aria-hidden": true });
    // Lines in a row with the same source give it once, after the last of them.
    const lines = said.lines.map(({ text, source, label, kind = "" }, place) => {
      const lead = label && el("b", "", `${label}: `);
      const cited = source && source !== said.lines[place + 1]?.source;
      return el("p", `ct-line ${kind}`, lead, text, cited && el("small", "", source));
    });
    fill(this.words, said.title && el("p", "ct-title", sign, said.title), lines);
  }

  // A prompt is a sentence, or a list of lines.
  said(prompt) {
    const reply = this.reply?.passing && this.outdated ? null : this.reply;
    if (this.advice) return { tone: "note", lines: [{ text: this.advice }] };
    if (reply && (!this.outdated || reply.tone === "note")) return reply;
    if (reply && reply.tone !== "solved" && !reply.clear) {
      return { tone: "prompt", title: "Your last try", lines: reply.lines };
    }
    return { tone: "prompt", lines: Array.isArray(prompt) ? prompt : [{ text: prompt }] };
  }
}
