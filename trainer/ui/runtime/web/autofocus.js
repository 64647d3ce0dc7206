export default function ({ data: { key } }) {
  const served = once("autofocus", () => new WeakSet());
  // Streamlit fetches the code for a box only when it first needs it.
  const watcher = new MutationObserver(look);

  function look() {
    const box = document.querySelector(`.st-key-${key} input`);
    if (!box) return;
    watcher.disconnect();
    if (!served.has(box)) box.focus();
    served.add(box);
  }

  watcher.observe(pageScroller(), { subtree: true, childList: true });
  look();
  return () => watcher.disconnect();
}
