// Plain http has no navigator.clipboard, but copying a selection works everywhere.

const made = (tag, settings) => Object.assign(document.createElement(tag), settings);

function copy(box) {
  box.focus({ preventScroll: true });
  // On iOS, select() selects nothing.
  box.setSelectionRange(0, box.value.length);
  return document.execCommand("copy");
}

export default function ({ parentElement, data: { text, what, reveal } }) {
  const shown = parentElement.querySelector(".copy-box");
  if (shown?.text === text) return;
  shown?.remove();
  const lines = text.trimEnd().split("\n").length;
  const box = made("textarea", { readOnly: true, value: text, rows: Math.min(lines + 1, 14) });
  box.setAttribute("aria-label", what[0].toUpperCase() + what.slice(1));
  const said = made("span");
  said.setAttribute("role", "status");
  const button = made("button", { type: "button", textContent: `Copy ${what}` });
  button.onclick = () => {
    said.textContent = copy(box) ? "✓ Copied. Now you can paste it." : "Please copy it by hand.";
    button.focus({ preventScroll: true });
  };
  const root = made("div", { className: "copy-box", text });
  root.append(box, button, said);
  parentElement.append(root);
  if (reveal) root.scrollIntoView({ block: "center" });
}
