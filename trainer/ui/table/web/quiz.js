// A question answered with a button or a number, under cards that are only looked at.

class Quiz {
  constructor(root, data) {
    this.root = root;
    this.data = data;
    this.dock = new Dock(this);
    this.frame = new Frame(this, { sheet: !data.cards });
    if (data.cards) {
      this.staging = new Staging(data);
      this.pointing = NOT_POINTING;
      this.hand = new Hand(this);
    }
    if (data.number) this.box = this.numberBox(data.number);
  }

  update(data) {
    this.data = data;
    const reply = this.dock.hear(data);
    if (this.input) {
      if (reply?.clear || (reply?.resumed && !this.input.value))
        this.input.value = reply.answer ?? "";
      if (this.over) this.box.remove();
      else if (!this.box.isConnected) this.frame.felt.after(this.box);
    }
    this.draw();
  }

  get over() {
    return this.dock.finished;
  }

  tapTheirs() {}

  tapFoot() {}

  // Just under the cards, to stay in view with them above a phone's keypad, which has no minus.
  numberBox(label) {
    const input = (this.input = withAttributes(el("input"), {
      inputmode: "numeric",
      maxlength: 12,
      autocomplete: "off",
      "data-focus": "number",
    }));
    input.addEventListener("keydown", (event) => event.key === "Enter" && this.check(event));
    const negate = () => {
      input.value = /^[-−]/.test(input.value) ? input.value.slice(1) : `-${input.value}`;
    };
    const minus = control("minus", "ct-button", negate, "+/−");
    withAttributes(minus, { "aria-label": "Plus or minus" });
    const check = this.dock.button(this.data.check, (event) => this.check(event), "main");
    return el("div", "ct-number", el("label", "", label, input), minus, check);
  }

  check(event) {
    this.dock.send(event, this.data.check, { typed: this.input.value });
  }

  choices() {
    const { dock, data } = this;
    const given = (place) => place === dock.reply?.answer;
    return data.choices.map((words, place) => {
      if (this.over) {
        return given(place) && el("p", "ct-button ct-answer ct-right-answer", `✓ ${words}`);
      }
      const send = (event) => dock.send(event, "", { choice: place });
      const node = control(`choice ${place}`, "ct-button ct-answer", send, words);
      node.classList.toggle("ct-tried", given(place));
      return node;
    });
  }

  draw() {
    const { dock, data } = this;
    this.frame.draw(() => ({
      board: [...(data.cards ? drawBoard(this) : []), ...data.rows.map(drawRow)],
      hand: this.hand?.draw(),
      buttons: [...this.choices(), ...dock.extras(() => ({}))],
      prompt: "",
    }));
  }
}

function drawRow({ title, groups }) {
  const drawn = groups.map(({ cards, words }) => {
    const fan = picture(el("span", "ct-fan", cardFaces(cards)), names(cards));
    return el("div", "ct-shown", fan, words && caption(words));
  });
  return el(
    "div",
    "ct-side ct-loose",
    title && heading(title),
    drawn.length > 0 && el("div", "ct-melds", drawn),
  );
}
