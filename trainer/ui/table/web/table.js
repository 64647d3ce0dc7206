// The table at which a turn is staged: what each tap does, and which buttons it then offers.

const NOT_POINTING = { cards: [], place: "" };

class Table {
  constructor(root, data) {
    this.root = root;
    this.data = data;
    this.staging = new Staging(data);
    if (data.taking && data.may.claim) {
      // The table before this one is still the root's, and its chosen cards carry over.
      this.staging.chosen = root.widget?.staging?.chosen ?? [];
      this.staging.takePile();
    }
    this.pointing = NOT_POINTING;
    this.hand = new Hand(this);
    this.dock = new Dock(this);
    this.frame = new Frame(this);
  }

  update(data) {
    this.data = this.staging.data = data;
    const reply = this.dock.hear(data);
    if (reply?.show) this.staging.show(reply.show);
    else if (reply?.clear) this.staging = new Staging(data);
    this.draw();
  }

  get mayMeld() {
    return this.data.may.claim || this.data.may.lay;
  }

  get mayChoose() {
    return this.mayMeld || this.data.may.discard;
  }

  // Whether the chosen cards can be put down now.
  get mayPut() {
    const { chosen, part, now } = this.staging;
    return chosen.length > 0 && (part === "claim" ? now.taken : this.data.may.lay);
  }

  get mayDiscard() {
    return this.data.may.discard && this.staging.part === "lay" && this.staging.chosen.length === 1;
  }

  // No card will move again.
  get over() {
    return this.dock.finished;
  }

  get handIsLive() {
    return this.mayChoose && !this.over;
  }

  get take() {
    return `Take the ${this.data.terms.pile}`;
  }

  get chosenNames() {
    return names(this.staging.chosen.map((id) => this.data.cards[id]));
  }

  get count() {
    const { minimum } = this.data;
    return minimum > 0 && this.mayMeld && !this.dock.finished
      ? `${this.staging.points} of ${minimum}`
      : "";
  }

  // Room at the end of the hand for cards that are still to come.
  get gaps() {
    return Number(this.data.may.claim && !this.staging.now.taken);
  }

  send(event, label) {
    this.hand.opened = null;
    this.dock.send(event, label, { staging: this.staging.message });
  }

  advise(text) {
    this.dock.advice = text;
    this.draw();
  }

  act(spoken, change) {
    if (this.dock.finished) return;
    change();
    this.hand.opened = null;
    this.dock.moved(`${spoken}. ${this.count}`);
    this.draw();
    const detail = this.staging.message;
    this.root.dispatchEvent(new CustomEvent("staged", { bubbles: true, detail }));
  }

  choose(...ids) {
    if (this.dock.finished) return;
    this.staging.chosen = ids.reduce(toggled, this.staging.chosen);
    if (this.dock.reply?.passing) this.dock.outdated = true;
    this.advise("");
  }

  put(place) {
    const { staging } = this;
    if (this.dock.finished) return;
    if (this.data.drawing && !staging.now.taken) {
      this.advise(`You have not drawn yet. To meld with the top card, tap “${this.take}” first.`);
    } else if (staging.part === "lay" && !this.data.may.lay) {
      this.advise("There is nothing more to meld here. Choose a card to discard.");
    } else if (!staging.chosen.length) {
      this.advise("First tap the cards in your hand that you want to put down.");
    } else {
      this.act(`Put down ${this.chosenNames}`, () => staging.put(place));
    }
  }

  takeBack(place) {
    this.act("Taken back into your hand", () => this.staging.takeBack(place));
  }

  tapTheirs() {
    if (this.staging.chosen.length)
      this.advise("That meld belongs to the other side, not to yours.");
  }

  tapFoot() {
    this.advise("Those cards stay face down until you have played every card in your hand.");
  }

  tapPile() {
    const { taken, pickedUp } = this.staging.now;
    if (!this.data.drawing || pickedUp) this.discard();
    else if (!taken) this.takePile();
    else if (this.data.may.pickUp) this.pickUp();
  }

  takePile() {
    this.act(`The ${this.data.cards[TOP].name} is in play`, () => this.staging.takePile());
  }

  pickUp() {
    if (!this.staging.placed.length) return this.advise("First put the top card into a meld.");
    const { pile, terms } = this.data;
    const picked = pile.leftByAClaim ? "The cards from" : "The rest of";
    this.act(`${picked} the ${terms.pile} came into your hand`, () =>
      this.staging.change((now) => (now.pickedUp = true)),
    );
  }

  discard() {
    const { staging } = this;
    const [id, another] = staging.chosen;
    if (this.dock.finished || !this.data.may.discard) return;
    if (staging.part === "claim")
      this.advise(`The discard comes last, once you have the ${this.data.terms.pile}.`);
    else if (!id || another) this.advise("Tap just the one card that you want to discard.");
    else
      this.act(`Discarding ${this.chosenNames}`, () => staging.change((now) => (now.discard = id)));
  }

  drawCard(event) {
    if (this.staging.now.taken)
      return this.advise(`You are taking the ${this.data.terms.pile}. Tap “Undo” to draw instead.`);
    if (!this.dock.finished) this.send(event, this.data.draw);
  }

  check(event) {
    const { staging } = this;
    if (staging.chosen.length)
      this.advise(`Your chosen cards are still in your hand. ${this.step()}`);
    else this.send(event, this.data.check);
  }

  // What to do next, in words.
  step() {
    const { may, drawing, checkLabel, terms } = this.data;
    const { now, chosen, placed, part } = this.staging;
    if (drawing && !now.taken) {
      if (may.draw)
        return may.claim
          ? `Draw from the stock, or take the ${terms.pile}.`
          : "Draw from the stock.";
      return may.claim ? `Tap “${this.take}” to bring its top card into play.` : "";
    }
    if (now.discard && !chosen.length) return `Tap “${checkLabel}” when you are ready.`;
    if (!this.mayMeld) return may.discard ? "Tap a card, then “Discard”." : "";
    if (chosen.length) {
      const add = now.melds.length ? ", or a meld to add to it" : "";
      const discard = this.mayDiscard ? ", or “Discard”" : "";
      return `Tap “New meld”${add}${discard}.`;
    }
    if (!placed.length) return "Tap cards in your hand to choose them.";
    const rest = part === "claim" && may.pickUp ? ` ${this.data.pickUp.toLowerCase()},` : "";
    return `Put down more,${rest} or tap “${checkLabel}”.`;
  }

  get untouched() {
    return this.staging.isBlank && !this.staging.chosen.length;
  }

  get prompt() {
    return (this.untouched && this.data.prompt) || this.step();
  }

  draw() {
    this.frame.draw(() => ({
      board: drawBoard(this),
      hand: this.hand.draw(),
      buttons: this.buttons(),
      prompt: this.prompt,
    }));
  }

  // What can be done with the cards just now, the likeliest first. A guide knows each by `place`.
  moves() {
    const { data, staging } = this;
    const { may } = data;
    const { chosen, placed, now } = staging;
    const move = (offered, place, label, onTap) => offered && { place, label, onTap };
    const idle = placed.length > 0 && !chosen.length;
    const newMeld = () => this.put(now.melds.length);
    return [
      move(may.draw && !now.taken, "stock", data.draw, (tap) => this.drawCard(tap)),
      move(may.claim && !now.taken, "pile", this.take, () => this.takePile()),
      move(this.mayDiscard, "discard", "Discard", (tap) => this.discard(tap)),
      move(this.mayPut, "new", "New meld", newMeld),
      move(idle && this.mayPickUp, "pick-up", data.pickUp, (tap) => this.pickUp(tap)),
      move(idle && this.mayCheck, "check", this.checkLabel, (tap) => this.check(tap)),
    ].filter(Boolean);
  }

  get mayPickUp() {
    return this.data.may.pickUp && !this.staging.now.pickedUp;
  }

  get checkLabel() {
    return this.data.checkLabel;
  }

  get mayCheck() {
    return true;
  }

  buttons() {
    const { dock, staging } = this;
    const extras = dock.extras(() => ({ staging: this.staging.message }));
    if (dock.finished) return extras;
    const moves = this.moves().map(({ label, onTap }, place) =>
      dock.button(label, onTap, place ? "move" : "main"),
    );
    const undo = () => this.act("Undone", () => staging.undo());
    const again = () => this.act("All the cards are back", () => staging.startAgain());
    return [
      ...moves,
      ...extras,
      staging.history.length > 0 && dock.button("Undo", undo, "quiet"),
      !staging.isBlank && !staging.chosen.length && dock.button("Start again", again, "quiet"),
    ];
  }
}
