// A phone has room for only a few weeks, so the grid opens with this week as the last of them.

function reveal(grid) {
  const week = grid.querySelector("[aria-current]");
  if (!week || grid.dataset.placed) return;
  grid.dataset.placed = "yes";
  // Part of the next week stays in view, to show that there are more.
  grid.scrollLeft = week.offsetLeft + week.offsetWidth * 1.4 - grid.clientWidth;
}

export default () => whenDrawn(".rs-grid", reveal);
