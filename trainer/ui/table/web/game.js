// The table in a whole game. It lasts from step to step, and a discard is played as it is made.

// Pixels between the hand and the buttons, when the page has had to scroll.
const SLACK = 8;

class GameTable extends Table {
  constructor(root, data) {
    super(root, data);
    root.classList.add("ct-game");
    this.brief = true;
    this.showTop();
  }

  // Only then are melds squeezed together, since that hides the index of a card with a twin.
  get crowded() {
    const width = (melds) => melds.reduce((sum, m) => sum + 2 + (m.canasta ? 2 : m.cards.length), 0);
    const sides = [this.data.ours, ...this.data.opponents.map((side) => side.melds)];
    return Math.max(...sides.map(width)) * 42 > innerWidth;
  }

  showTop() {
    pageScroller()?.scrollTo({ top: 0 });
  }

  update(data) {
    const before = this.data;
    const turn = ({ cards, ours, may }) => [
      Object.values(cards).map((card) => card.face),
      ours.map((meld) => meld.cards.length),
      may,
    ];
    this.data = this.staging.data = data;
    const reply = this.dock.hear(data);
    if (reply?.clear || changed(turn(before), turn(data))) this.staging = new Staging(data);
    if (before.deal !== data.deal) this.dock.advice = "";
    if (reply?.show) this.setOut(reply.show);
    else if (this.discarding && !this.dock.waiting && !this.dock.finished) {
      [this.staging.chosen, this.discarding] = [[], false];
    }
    this.draw();
    if (!this.timer || before.deal !== data.deal || before.wait !== data.wait) {
      this.goOnAfter(data.wait === null ? null : data.wait * 1000);
    }
    this.pressWhatWaited();
  }

  // The discard is only chosen, so that the learner still makes it.
  setOut({ melds, discard }) {
    if (changed(this.staging.now.melds, melds)) this.staging.show({ melds, discard: null });
    [this.staging.chosen, this.discarding] = [discard ? [discard] : [], false];
  }

  // The others play on only while the learner can see them, and again if a message is lost.
  goOnAfter(ms) {
    clearTimeout(this.timer);
    this.timer = null;
    if (ms === null) return;
    this.timer = setTimeout(() => {
      if (!this.root.isConnected) return;
      if (!document.hidden) this.pressUnasked(this.data.main);
      this.goOnAfter(document.hidden ? Math.max(ms, 1000) : RESEND_AFTER_MS);
    }, ms);
  }

  pressUnasked(label) {
    this.send({ timeStamp: performance.now() }, label);
  }

  // A tap that comes while the table is moving on by itself is kept for the next step.
  press(event, label) {
    if (this.dock.waiting && this.data.wait !== null && label !== this.data.main) {
      this.waited = label;
    } else {
      if (label === this.data.main && this.data.leaving) this.showTop();
      this.send(event, label);
    }
  }

  pressWhatWaited() {
    if (this.dock.waiting) return;
    const label = this.waited;
    this.waited = null;
    if (label && [...this.data.choices, this.data.undo].includes(label)) this.pressUnasked(label);
  }

  get gaps() {
    return this.data.drawing ? this.data.toDraw - this.staging.now.taken : 0;
  }

  pickUp(event) {
    if (!this.staging.placed.includes(TOP)) this.advise("First put the top card into a meld.");
    else this.check(event);
  }

  discard(event) {
    const [id, another] = this.staging.chosen;
    if (this.dock.finished || !this.data.may.discard) return;
    if (!id || another) return this.advise("Tap just the one card that you want to discard.");
    this.discarding = true;
    this.dock.send(event, this.data.check, { staging: { ...this.staging.message, discard: id } });
  }

  tapPile(event) {
    if (!this.data.drawing) this.discard(event);
    else if (!this.staging.now.taken) this.takePile();
    else this.pickUp(event);
  }

  drawCard(event) {
    if (this.staging.now.taken) this.advise("You are taking the pile. Tap “Undo” to draw instead.");
    else super.drawCard(event);
  }

  undo(event) {
    if (this.staging.history.length) this.act("Undone", () => this.staging.undo());
    else this.press(event, this.data.undo);
  }

  step() {
    const { may, drawing } = this.data;
    const { now, chosen, placed, held } = this.staging;
    if (drawing && !now.taken) return chosen.length ? super.step() : this.data.prompt;
    if (drawing && chosen.includes(TOP)) {
      const add = now.melds.length ? ", or the meld that it joins" : "";
      return `Tap the cards that go with the top card, then “New meld”${add}.`;
    }
    if (chosen.length) return may.lay || drawing ? super.step() : "Tap “Discard”.";
    if (drawing) {
      return placed.includes(TOP)
        ? `Put down more, or tap “${PICK_UP}”.`
        : "Choose the top card and the cards that go with it.";
    }
    if (placed.length === held.length) return "That is every card. Tap “Check” to go out.";
    return may.discard
      ? "Put down more, or tap a card and “Discard” to end your turn."
      : "Put down more, or tap “Check” to end the deal.";
  }

  get prompt() {
    const { earlier, news, prompt } = this.data;
    if (this.data.guide) return this.data.guide;
    if (!this.untouched) return this.step();
    const lines = [
      { text: earlier, kind: "ct-earlier" },
      { text: news, kind: "ct-news" },
      { text: prompt },
    ];
    return lines.filter((line) => line.text);
  }

  // How much of the hand lies behind the buttons and the verdict, or below the window.
  get hidden() {
    const top = (node) => node.getBoundingClientRect().top;
    const foot = Math.min(top(this.dock.buttons), top(this.dock.panel.parentNode), innerHeight);
    return this.felt.lastChild.getBoundingClientRect().bottom - foot;
  }

  // When the melds or a verdict need more room, the top of the table gives way and not the hand.
  // It comes back when they no longer do, unless the learner has scrolled since.
  draw() {
    const wanted = !this.felt.lastChild || this.hidden <= 0 || this.answered !== this.dock.reply;
    this.answered = this.dock.reply;
    withMotion(this, () => super.draw());
    const [scroller, hidden] = [pageScroller(), this.hidden];
    const spare = innerHeight - this.root.getBoundingClientRect().bottom;
    const lent = scroller?.scrollTop === this.scrolledTo && this.untouched && !this.dock.waiting;
    if (!scroller || !(hidden > 0 ? wanted : lent && spare > SLACK)) return;
    scroller.scrollBy({ top: hidden > 0 ? hidden + SLACK : -spare });
    this.scrolledTo = scroller.scrollTop;
  }

  drawHand() {
    const near = super.drawHand();
    if (this.data.sittingOut) near.replaceChildren(el("b", "", "You are sitting out this deal."));
    return near;
  }

  buttons() {
    const { dock, data } = this;
    const pressed = (main) => (label, place) =>
      dock.button(label, (event) => this.press(event, label), {
        kind: label === main ? "ct-extra ct-main" : "ct-extra",
        focus: label === main ? "main" : `choice ${place}`,
      });
    const first = dock.reply?.buttons?.map(pressed(dock.reply.main)) ?? [
      ...this.moves(),
      ...data.choices.map(pressed(data.main)),
    ];
    const off = !data.undo && !this.staging.history.length;
    const onlyLooking = off && !this.mayChoose && data.extras.length > 0;
    const second = [
      !onlyLooking && dock.button("Undo", (event) => this.undo(event), { off }),
      ...data.extras.map((label) => dock.button(label, (event) => this.press(event, label))),
    ];
    return [el("div", "ct-button-row", first), el("div", "ct-button-row", second)];
  }

  moves() {
    const { dock, data, staging } = this;
    const { may } = data;
    const main = { kind: "ct-main", focus: "main" };
    const newMeld = dock.button("New meld", () => this.put(staging.now.melds.length));
    if (staging.now.taken) return [newMeld, dock.button(PICK_UP, (tap) => this.pickUp(tap), main)];
    return [
      may.draw && dock.button(data.draw, (tap) => this.drawCard(tap), main),
      may.claim && dock.button("Take the pile", () => this.takePile()),
      may.lay && newMeld,
      may.lay && dock.button(data.check, (tap) => this.check(tap), may.discard ? {} : main),
      may.discard && dock.button("Discard", (tap) => this.discard(tap), main),
    ];
  }
}
