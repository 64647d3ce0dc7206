// The table at which a turn is staged: what each tap does, the hand and the buttons.

const PICK_UP = "Pick up the rest";

class Table {
  constructor(root, data) {
    this.root = root;
    this.data = data;
    this.staging = new Staging(data);
    this.dock = new Dock(this);
    this.bySuit = false;
    this.felt = el("div", "ct-felt");
    root.append(this.felt, this.dock.node);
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
    this.dock.send(event, label, { staging: this.staging.message });
  }

  advise(text) {
    this.dock.advice = text;
    this.draw();
  }

  act(spoken, change) {
    if (this.dock.finished) return;
    change();
    this.dock.moved(`${spoken}. ${this.count}`);
    this.draw();
  }

  choose(id) {
    if (this.dock.finished) return;
    this.staging.chosen = toggled(this.staging.chosen, id);
    if (this.dock.reply?.passing) this.dock.outdated = true;
    this.advise("");
  }

  put(place) {
    const { staging } = this;
    if (this.dock.finished) return;
    if (this.data.drawing && !staging.now.taken) {
      this.advise("You have not drawn yet. To meld with the top card, tap “Take the pile” first.");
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
    this.act("The rest of the pile is in your hand", () =>
      this.staging.change((now) => (now.pickedUp = true)),
    );
  }

  discard() {
    const { staging } = this;
    const [id, another] = staging.chosen;
    if (this.dock.finished || !this.data.may.discard) return;
    if (staging.part === "claim") this.advise("The discard comes last, once you have the pile.");
    else if (!id || another) this.advise("Tap just the one card that you want to discard.");
    else
      this.act(`Discarding ${this.chosenNames}`, () => staging.change((now) => (now.discard = id)));
  }

  drawCard(event) {
    if (this.staging.now.taken)
      return this.advise("You are taking the pile. Start again to draw instead.");
    if (!this.dock.finished) this.send(event, this.data.draw);
  }

  check(event) {
    const { staging } = this;
    if (staging.chosen.length)
      this.advise(`Your chosen cards are still in your hand. ${this.step()}`);
    else if (!staging.placed.length) this.advise(`Nothing is down yet. ${this.step()}`);
    else this.send(event, this.data.check);
  }

  // What to do next, in words.
  step() {
    const { may, drawing, checkLabel } = this.data;
    const { now, chosen, placed, part } = this.staging;
    if (drawing && !now.taken) {
      if (may.draw)
        return may.claim ? "Draw from the stock, or take the pile." : "Draw from the stock.";
      return may.claim ? "Tap “Take the pile” to bring its top card into play." : "";
    }
    if (!this.mayMeld) {
      if (now.discard && !chosen.length) return `Tap “${checkLabel}” when you are ready.`;
      return may.discard ? "Tap a card, then “Discard”." : "";
    }
    if (chosen.length) {
      const add = now.melds.length ? ", or a meld to add to it" : "";
      const discard = may.discard && part === "lay" && chosen.length === 1 ? ", or “Discard”" : "";
      return `Tap “New meld”${add}${discard}.`;
    }
    if (!placed.length) return "Tap cards in your hand to choose them.";
    const rest = part === "claim" && may.pickUp ? " pick up the rest," : "";
    return `Put down more,${rest} or tap “${checkLabel}”.`;
  }

  get untouched() {
    return this.staging.isBlank && !this.staging.chosen.length;
  }

  get prompt() {
    return (this.untouched && this.data.prompt) || this.step();
  }

  draw() {
    keepingFocus(this.root, () => {
      fill(this.felt, drawFelt(this), this.drawHand());
      this.dock.draw(this.buttons(), this.prompt, this.count);
    });
  }

  drawHand() {
    const { cards, bySuit } = this.data;
    const { held, placed, chosen } = this.staging;
    const suit = (id) => (this.bySuit ? ["s", "h", "c", "d", ""].indexOf(cards[id].suit) : 0);
    const order = [...held].sort(
      (a, b) => (a === TOP) - (b === TOP) || suit(a) - suit(b) || cards[a].rank - cards[b].rank,
    );
    // A card that is put down leaves its gap, so that the others stay where they were.
    const slots = order.map((id) => {
      if (placed.includes(id)) return el("span", "ct-slot ct-gap");
      const tag = id === TOP ? "Pile" : cards[id].fresh && "New";
      if (!this.mayChoose)
        return picture(el("span", "ct-slot", taggedFace(cards[id], tag)), cards[id].name);
      const state = { chosen: chosen.includes(id), faulty: this.dock.marks.includes(id), tag };
      return cardButton(id, cards[id], () => this.choose(id), state);
    });
    for (let gap = this.gaps; gap > 0; gap--) slots.push(el("span", "ct-slot ct-gap"));
    const row = anchored(region("ct-hand", "Your hand", slots), "hand");
    row.classList.toggle("ct-crowded", slots.length > 18);
    row.style.setProperty("--cards", slots.length);
    const sort = () => {
      this.bySuit = !this.bySuit;
      this.draw();
    };
    const top = heading(
      "Your hand",
      chip(counted(held.length - placed.length, "card")),
      bySuit && control("sort", "ct-back", sort, this.bySuit ? "Sort by rank" : "Sort by suit"),
    );
    return el("div", "ct-near", top, this.mayChoose ? roving(row) : row);
  }

  buttons() {
    const { dock, staging, data } = this;
    const { may } = data;
    const { taken, pickedUp, melds } = staging.now;
    const inOnePlace = { focus: "take", kind: "ct-wide" };
    const pile =
      taken && may.pickUp
        ? dock.button(PICK_UP, () => this.pickUp(), { ...inOnePlace, off: pickedUp })
        : dock.button("Take the pile", () => this.takePile(), { ...inOnePlace, off: taken });
    const undo = () => this.act("Undone", () => staging.undo());
    const again = () => this.act("All the cards are back", () => staging.startAgain());
    const moves = this.mayChoose && [
      may.claim && pile,
      this.mayMeld && dock.button("New meld", () => this.put(melds.length)),
      may.discard && dock.button("Discard", () => this.discard()),
      dock.button("Undo", undo, { off: !staging.history.length }),
      dock.button("Start again", again, { off: this.untouched }),
      dock.button(data.checkLabel, (event) => this.check(event), { kind: "ct-main" }),
    ];
    const extras = dock.extras(data.buttons, () => ({ staging: this.staging.message }));
    if (dock.finished) return extras;
    const draw = may.draw && dock.button(data.draw, (event) => this.drawCard(event));
    return [draw, ...(moves || []), ...extras];
  }
}
