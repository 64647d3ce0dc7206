// Streamlit calls this at every run of the page. The widget lives on while the deal is the same,
// and in a game from one step to the next.

const MODES = { table: Table, game: GameTable, quiz: Quiz, pick: Pick, picker: Picker };

export default function ({ parentElement, data, setTriggerValue }) {
  let root = parentElement.querySelector(".ct");
  if (!root) parentElement.append((root = el("div", "ct")));
  const hadFocus = root.contains(document.activeElement);
  const identity = data.mode === "game" ? data.mode : data.deal;
  if (root.identity !== identity) {
    root.identity = identity;
    root.replaceChildren();
    root.className = "ct";
    root.removeAttribute("style");
    root.widget = new MODES[data.mode](root, data);
  }
  root.widget.post = (message) => setTriggerValue("move", { ...message, deal: data.deal });
  if (changed(root.data, data)) root.widget.update(data);
  root.data = data;
  if (hadFocus && !root.contains(document.activeElement)) {
    root.querySelector("[data-roving] button, button")?.focus({ preventScroll: true });
  }
}
