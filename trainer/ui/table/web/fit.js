// Sizes the cards so that the whole table fills the window below its own top, and no more.
// The hand and the buttons keep their places from tap to tap: it is the board that gives way.

const TARGET = 44;
// Ways to lay the board, from the roomiest. Each has the widths that a card may have, and for the
// styles a level and some classes. Level 1 drops some labels, and at 2 a meld is one card.
// With `corners`, a meld that takes no taps is only the corner of that card.
const DENSITIES = [
  { level: 0, narrowest: 38 },
  { level: 1, narrowest: 36 },
  { level: 1, narrowest: 34, edges: true },
  { level: 2, narrowest: 33, widest: 48 },
  { level: 2, narrowest: 32, widest: 48, tight: true },
  { level: 2, narrowest: 32, widest: 40, tight: true, corners: true },
];
const [ROOMIEST] = DENSITIES;
const HAND_TO_BOARD = 1.38;
const HAND_SHARE = 0.36;
// Kept free at first, so that a long verdict need not resize the hand, nor a short one the board.
const FOR_A_LONG_VERDICT = 100;
const FOR_A_SHORT_VERDICT = 40;
const LEAST_VERDICT = 66;
const MARGIN_BELOW = 6;
// A phone held sideways, or a page zoomed in, can't hold a table, and scrolls over this height.
const LOW_WINDOW = 480;
const SCROLLED_OVER = 600;

// The rows of a hand whose cards are about `wanted` wide. It gives up a little size to save a row.
function planHand({ slots, tapped, spread }, width, wanted, tallest, scale) {
  const narrowest = tapped ? TARGET - (spread ? 3 : -2) : 36;
  const planFor = (w) => {
    const least = spread ? w + w / 14 : Math.max(tapped ? TARGET : 0, w * (tapped ? 0.5 : 0.44));
    const rows = Math.ceil(slots / Math.max(1, Math.floor((width - w) / least) + 1)) || 1;
    const columns = Math.ceil(slots / rows) || 1;
    const step = Math.min(w * 1.09 + 1, (width - w) / (columns - 1 || 1));
    const row = spread ? w * 1.4 + 10 : Math.max(tapped ? TARGET : 0, w * 0.92);
    return { w, rows, columns, step, row, height: (rows - 1) * row + w * 1.4 };
  };
  let plan = planFor(Math.max(narrowest, Math.round(wanted)));
  while (plan.height > tallest && plan.w > narrowest) plan = planFor(plan.w - 1);
  const least = Math.max(narrowest, plan.w * (scale > 1 ? 0.94 : 0.8));
  for (let w = plan.w - 1; w >= least; w--) if (planFor(w).rows < plan.rows) return planFor(w);
  return plan;
}

class Fit {
  constructor(frame) {
    this.frame = frame;
    this.root = frame.root;
    // Its size is that of the tabs and of a card at the page's own scale.
    this.gauge = el("div", "ct-gauge");
    this.root.append(this.gauge);
    this.watch();
  }

  // The window may turn, and what stands above the table may come later than the table.
  watch() {
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => {
        if (!this.gauge.isConnected) observer.disconnect();
        else if (this.room && changed(this.room, this.measure())) this.frame.owner.draw();
      }),
    );
    const scroller = pageScroller();
    for (const node of [this.root, this.gauge, scroller, ...(scroller?.children ?? [])]) {
      if (node) observer.observe(node);
    }
  }

  measure() {
    const foot = document.documentElement.clientHeight - this.gauge.offsetHeight - MARGIN_BELOW;
    const scroller = pageScroller();
    const top = this.root.getBoundingClientRect().top + (scroller?.scrollTop ?? 0);
    const whole = foot - (scroller?.getBoundingClientRect().top ?? 0);
    // A table far down its page is scrolled to, and can then have most of the window.
    const farDown = top > foot / 2 && !this.frame.felt.hidden;
    let height = farDown ? Math.min(whole * 0.9, this.frame.sheet ? 380 : 760) : foot - top;
    if (this.scrolls && !this.frame.sheet) height = SCROLLED_OVER;
    return {
      width: this.root.clientWidth,
      height: Math.max(0, Math.floor(height)),
      usual: this.gauge.offsetWidth,
      scale: Number(getComputedStyle(this.root).getPropertyValue("--ct-scale")) || 1,
    };
  }

  // `hand` says what is in it. `news` is true unless the table should lie as it did.
  run(hand, { fills, news, regrows }) {
    const { root } = this;
    const room = (this.room = this.measure());
    const fresh = changed(this.fitted, [room, hand]);
    this.fitted = [room, (this.hand = hand)];
    root.dataset.shape = room.width > (fills ? room.height * 1.2 : 680) ? "wide" : "tall";
    root.style.minHeight = fills ? `${room.height}px` : "";
    if (!fills) {
      this.setDensity(ROOMIEST);
      this.setBoard(room.usual * 0.88);
      return this.setHand(room.usual, Infinity);
    }
    if (!fresh && !news && this.fits()) return;
    this.frame.dock.limitWords(null);
    if (fresh) this.sizeAfresh(regrows);
    else this.giveWay(news, regrows);
    const over = root.offsetHeight - room.height;
    if (over > 0 && !this.frame.felt.hidden && !this.scrolls)
      this.frame.dock.limitWords(over, LEAST_VERDICT);
  }

  get scrolls() {
    return document.documentElement.clientHeight < LOW_WINDOW;
  }

  get widest() {
    return Math.min(this.room.width / 6.2, 124);
  }

  sizeAfresh(regrows) {
    const sparing = (spare, resize, least) => {
      const { style } = this.frame.dock.node;
      style.paddingTop = `${this.hand.finished ? 0 : spare}px`;
      const found = this.search(resize, this.widest, [ROOMIEST], least);
      style.paddingTop = "";
      return found;
    };
    const roomy = sparing(regrows ? FOR_A_SHORT_VERDICT : FOR_A_LONG_VERDICT, this.setBoth);
    const size = roomy || this.search(this.setBoth, this.widest * 0.8);
    const mayGrow = roomy && roomy < Math.floor(this.widest) && !this.hand.finished;
    this.first = mayGrow ? sparing(regrows ? 0 : FOR_A_SHORT_VERDICT, this.setBoard, roomy) : size;
  }

  // Only news may shrink the hand, and in an exercise that is better than hiding cards of a meld.
  giveWay(news, regrows) {
    if (this.frame.felt.hidden) return;
    const ceiling = regrows ? this.widest : Math.max(this.first, ROOMIEST.narrowest);
    const densities = DENSITIES.slice(news ? 0 : DENSITIES.indexOf(this.density));
    const keepingTheHand = densities.filter(({ level }) => !news || regrows || level < 2);
    if (this.search(this.setBoard, ceiling, keepingTheHand) || !news) return;
    this.search(this.setBoth, Math.min(ceiling, ROOMIEST.narrowest * 1.2));
  }

  get handShare() {
    return this.frame.board.children.length ? HAND_SHARE : 0.6;
  }

  fits() {
    return this.root.offsetHeight <= this.room.height;
  }

  // Leaves the largest size that fits, at the lowest density that has one, and returns it.
  search(resize, ceiling, densities = DENSITIES, least = 0) {
    const fitsAt = (size) => (resize.call(this, size), this.fits());
    for (const density of densities) {
      this.setDensity(density);
      let high = Math.floor(Math.min(ceiling, density.widest ?? ceiling));
      const shrunk = density === ROOMIEST ? Math.floor(high / 2) : 0;
      let low = Math.min(high, Math.max(least, density.narrowest, shrunk));
      if (!fitsAt(low)) continue;
      if (fitsAt(high)) return high;
      while (high - low > low / 11) {
        const middle = Math.floor((low + high) / 2);
        if (fitsAt(middle)) low = middle;
        else high = middle;
      }
      resize.call(this, low);
      return low;
    }
    return 0;
  }

  setDensity(density) {
    this.density = density;
    this.root.dataset.density = density.level;
    this.root.classList.toggle("ct-edges", Boolean(density.edges));
    this.root.classList.toggle("ct-tight", Boolean(density.tight));
    this.root.classList.toggle("ct-corners", Boolean(density.corners));
  }

  setBoth(size) {
    const { height, scale } = this.room;
    this.setBoard(size);
    const wanted = size * (this.hand.tapped ? HAND_TO_BOARD : 1.05) * scale;
    this.setHand(wanted, height * this.handShare * scale);
  }

  setBoard(size) {
    this.frame.board.style.setProperty("--board", `${size}px`);
  }

  setHand(wanted, tallest) {
    const { near } = this.frame;
    const { width, scale } = this.room;
    // Less the felt's edge, and the outline of a chosen card.
    const plan = planHand(this.hand, width - Math.max(24, width * 0.05), wanted, tallest, scale);
    for (const name of ["w", "step", "row"]) near.style.setProperty(`--${name}`, `${plan[name]}px`);
    near.style.setProperty("--columns", plan.columns);
  }
}
