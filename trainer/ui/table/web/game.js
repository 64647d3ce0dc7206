// The table in a whole game. It lasts from step to step, and a discard is played as it is made.

class GameTable extends Table {
  constructor(root, data) {
    super(root, data);
    root.classList.add("ct-game");
    this.regrows = true;
    this.showTop();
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
    this.hand.opened = null;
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
    const { may, toDraw } = this.data;
    return may.lay || may.discard || this.data.sittingOut ? 0 : toDraw - this.staging.now.taken;
  }

  get over() {
    return false;
  }

  // The hand lies the same way while the others play.
  get handIsLive() {
    return true;
  }

  // From the learner's discard to their next draw, the table lies still for the cards to move over.
  get steady() {
    return !this.data.may.lay && !this.data.may.discard;
  }

  get myTurn() {
    return this.mayChoose;
  }

  get mayPickUp() {
    return this.staging.placed.includes(TOP);
  }

  get mayCheck() {
    const { placed, held } = this.staging;
    return this.data.may.lay && (!this.pointing.leads || placed.length === held.length);
  }

  // The whole hand is down, and the foot waits.
  get emptiesHand() {
    const { placed, held } = this.staging;
    return this.data.foot > 0 && this.data.may.lay && placed.length === held.length;
  }

  get checkLabel() {
    return this.emptiesHand ? this.data.takeFoot : this.data.checkLabel;
  }

  tapFoot(event) {
    if (this.emptiesHand) this.check(event);
    else super.tapFoot();
  }

  pickUp(event) {
    if (!this.mayPickUp) this.advise("First put the top card into a meld.");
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
        ? `Put down more, or tap “${this.data.pickUp}”.`
        : "Choose the top card and the cards that go with it.";
    }
    if (this.emptiesHand) return `That is your whole hand. Tap “${this.data.takeFoot}”.`;
    if (placed.length === held.length) {
      return may.discard && this.data.mustDiscard
        ? "That is every card, but you need one to discard. Tap “Undo”."
        : "That is every card. Tap “Check” to go out.";
    }
    return may.discard
      ? "Put down more, or tap a card and “Discard” to end your turn."
      : "Put down more, or tap “Check” to end the deal.";
  }

  get prompt() {
    const { earlier, news, prompt, sittingOut } = this.data;
    const { words } = this.pointing;
    if (words) {
      const lately = !this.mayChoose && news && { text: news, kind: "ct-news" };
      return { tone: "guide", lines: [lately, words].filter(Boolean) };
    }
    if (!this.untouched) return this.step();
    return [
      { text: earlier, kind: "ct-earlier" },
      { text: news, kind: "ct-news" },
      { text: sittingOut ? "You are sitting out this deal." : prompt },
    ];
  }

  draw() {
    this.pointing = guidance(this.data, this.staging);
    this.motion ??= new Motion(this);
    this.motion.around(() => super.draw());
  }

  buttons() {
    const { dock, data, staging } = this;
    const pressing = (label) => ({ place: label, label, onTap: (tap) => this.press(tap, label) });
    const offered = dock.reply?.buttons?.map(pressing) ?? [
      ...this.moves(),
      ...data.choices.map(pressing),
    ];
    const extras = dock.finished ? [] : data.extras.map(pressing);
    const main = this.leading([...offered, ...extras]);
    const draw = (kind) => (move) =>
      pointedIf(
        move.place === this.pointing.place,
        dock.button(move.label, move.onTap, move === main ? "main" : kind),
      );
    const mayUndo = !dock.finished && (data.undo || staging.history.length > 0);
    return [
      ...offered.map(draw("move")),
      mayUndo && dock.button("Undo", (tap) => this.undo(tap), "quiet"),
      ...extras.map((move) => draw(data.quiet.includes(move.label) ? "quiet" : "extra")(move)),
    ];
  }

  // The move to put first, if any. A check is only a look, unless it ends the turn.
  leading(moves) {
    const { data, dock, staging, pointing } = this;
    const at = (place) => moves.find((move) => move.place === place);
    if (dock.reply?.buttons) return at(dock.reply.main);
    if (pointing.leads) return at(pointing.place) ?? at("check");
    if (data.main) return at(data.main);
    const goesOn = data.may.discard && staging.placed.length < staging.held.length;
    const [first] = this.moves();
    if (first) return first.place === "check" && goesOn ? null : at(first.place);
    return data.choices.length === 1 ? at(data.choices[0]) : null;
  }
}
