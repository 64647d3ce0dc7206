// The parts of any table, from the top: the board, the words, the hand and the buttons.
// Where there is no position, the felt holds only some cards, and the words lie beneath it.

const NO_HAND = { slots: 0 };

class Frame {
  constructor(owner, { sheet = false } = {}) {
    this.owner = owner;
    this.root = owner.root;
    this.sheet = sheet;
    const dock = (this.dock = owner.dock);
    this.board = el("div", "ct-board");
    this.near = el("div", "ct-near");
    this.felt = el("div", "ct-felt", this.board, !sheet && dock.panel, this.near);
    this.root.classList.toggle("ct-sheet", sheet);
    fill(this.root, this.felt, dock.answers, sheet && dock.panel, dock.node);
    this.fit = new Fit(this);
  }

  // `parts` is called once the focus has been noted.
  draw(parts) {
    const { root, dock, owner } = this;
    const verdict = Boolean(dock.reply || this.hadVerdict);
    const news = this.drawnFor !== owner.data && (verdict || !owner.steady);
    [this.drawnFor, this.hadVerdict] = [owner.data, Boolean(dock.reply)];
    keepingFocus(root, () => {
      const { board = [], hand, buttons, prompt } = parts();
      const fills = hand?.layout.tapped || buttons.some(Boolean);
      dock.holdWords(!news);
      fill(this.board, board);
      fill(this.near, hand?.nodes);
      this.felt.hidden = !this.board.children.length && !this.near.children.length;
      root.classList.toggle("ct-fills", fills);
      root.classList.toggle("ct-grouped", Boolean(hand?.layout.grouped));
      dock.draw(buttons, prompt);
      const layout = { ...(hand?.layout ?? NO_HAND), finished: owner.over };
      this.fit.run(layout, { fills, news, regrows: owner.regrows });
      dock.showMore();
    });
    // Where the window is too small for the table, the answer to a tap must still be seen.
    if (news && dock.justAnswered && (this.fit.scrolls || !this.fit.fits())) {
      for (const node of [dock.node, dock.panel]) node.scrollIntoView({ block: "nearest" });
    }
  }
}
