// Choosing among a row of cards, and building a list of cards.

class Pick {
  constructor(root) {
    this.root = root;
    this.chosen = [];
    this.dock = new Dock(this);
    this.frame = new Frame(this, { sheet: true });
  }

  get over() {
    return this.dock.finished;
  }

  update(data) {
    this.data = data;
    const reply = this.dock.hear(data);
    if (reply?.show || reply?.clear) this.chosen = reply.show ?? [];
    this.draw();
  }

  choose(chosen) {
    if (this.dock.finished) return;
    this.chosen = chosen;
    this.dock.moved(`${counted(chosen.length, "card")} chosen`);
    this.draw();
  }

  draw() {
    const { dock, data, chosen } = this;
    const slots = data.cards.map((card, place) => {
      const id = String(place);
      const state = { chosen: chosen.includes(id), faulty: dock.marks.includes(id) };
      return cardButton(id, card, () => this.choose(toggled(chosen, id)), state);
    });
    const row = roving(region("ct-hand ct-spread", "Cards to choose from", slots));
    const check = (event) => dock.send(event, data.check, { chosen });
    const ready = chosen.length > 0 && !dock.finished;
    this.frame.draw(() => ({
      hand: { nodes: [row], layout: { slots: slots.length, tapped: true, spread: true } },
      buttons: [
        ready && dock.button(data.check, check, "main"),
        ...dock.extras(() => ({ chosen })),
        ready && dock.button("Start again", () => this.choose([]), "quiet"),
      ],
      prompt: "Tap the cards you choose, then Check.",
    }));
  }
}

const SUIT_NAMES = { s: "Spades", h: "Hearts", d: "Diamonds", c: "Clubs" };

class Picker {
  constructor(root, data) {
    this.root = root;
    this.cards = data.cards;
    this.history = [];
    this.suit = "s";
    this.body = el("div");
    this.voice = withAttributes(el("p", "ct-picker-note"), { role: "status" });
    this.felt = el("div", "ct-felt ct-picker", this.body, this.voice);
    root.append(this.felt);
  }

  update(data) {
    if (data.reply?.id !== this.data?.reply?.id) [this.cards, this.history] = [data.cards, []];
    // Undo may bring back a card that Python no longer lists.
    this.data = { ...data, kinds: { ...this.data?.kinds, ...data.kinds } };
    this.draw();
  }

  set(cards, spoken, remember = true) {
    if (remember) this.history.push(this.cards);
    this.cards = cards;
    this.voice.textContent = spoken;
    this.post({ attempt: newAttempt(), cards });
    this.draw();
  }

  add(key) {
    const { name, most } = this.data.kinds[key];
    if (this.cards.length >= this.data.most) {
      this.voice.textContent = `There is room for only ${counted(this.data.most, "card")} here.`;
    } else if (this.cards.filter((other) => other === key).length >= most) {
      this.voice.textContent = `The ${this.data.terms.packs} hold only ${most} of that card.`;
    } else {
      this.set([...this.cards, key], `Added: ${name}. Tap a card below to take it out.`);
    }
  }

  draw() {
    const { kinds, keys, label } = this.data;
    const suits = keys.some((key) => kinds[key].suit);
    const offered = keys
      .filter((key) => [this.suit, ""].includes(kinds[key].suit))
      .map((key) => {
        const node = cardButton(`add ${key}`, kinds[key], () => this.add(key));
        return withAttributes(node, { "aria-label": `Add ${kinds[key].name}` });
      });
    const held = this.cards.map((key, place) => {
      const { name, faces } = kinds[key];
      const face =
        faces[this.cards.slice(0, place).filter((other) => other === key).length % faces.length];
      const remove = () => this.set(this.cards.toSpliced(place, 1), `Taken out: ${name}.`);
      return cardButton(`held ${place}`, { face, name: `Take out ${name}` }, remove);
    });
    const undo = () => this.history.length && this.set(this.history.pop(), "Undone.", false);
    const clear = () => this.cards.length && this.set([], "Cleared.");
    const top = heading(
      label,
      chip(counted(held.length, "card")),
      control("undo", "ct-on-felt", undo, "Undo"),
      control("clear", "ct-on-felt", clear, "Clear"),
    );
    withAttributes(this.felt, { role: "group", "aria-label": label });
    keepingFocus(this.root, () =>
      fill(
        this.body,
        top,
        suits && this.drawSuits(),
        roving(region("ct-hand ct-spread ct-keys", "Cards to add", offered)),
        roving(region("ct-hand ct-held", "Cards so far", held)),
      ),
    );
  }

  drawSuits() {
    const buttons = Object.entries(SUIT_NAMES).map(([suit, name]) => {
      const choose = () => {
        this.suit = suit;
        this.draw();
      };
      return withAttributes(control(name, "ct-on-felt", choose, name), {
        "aria-pressed": suit === this.suit,
      });
    });
    return region("ct-suits", "Suit", buttons);
  }
}
