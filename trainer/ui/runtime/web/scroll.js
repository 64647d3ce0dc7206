export default function ({ parentElement, data: { shown, reveal } }) {
  if (reveal) {
    parentElement.closest("[data-testid=stVerticalBlock]").scrollIntoView({ block: "nearest" });
  } else if (window.shownLast !== shown) {
    window.shownLast = shown;
    pageScroller()?.scrollTo(0, 0);
  }
}
