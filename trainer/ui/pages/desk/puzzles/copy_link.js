// A link with a button that copies it. A room's plain http has no navigator.clipboard.

export default function ({ parentElement, data }) {
  if (parentElement.querySelector("input")?.value === data.address) return;
  parentElement.querySelector(".ed-copy")?.remove();
  const made = (tag, settings) => Object.assign(document.createElement(tag), settings);
  const box = made("input", { readOnly: true, value: data.address });
  box.setAttribute("aria-label", "The puzzle’s link");
  const said = made("span");
  said.setAttribute("role", "status");
  const button = made("button", { type: "button", textContent: "Copy the link" });
  button.onclick = async () => {
    box.select();
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(data.address).then(
        () => true,
        () => false,
      ));
    said.textContent = copied ? "✓ Copied. Paste it into a message." : "Please copy it by hand.";
  };
  const root = made("div", { className: "ed-copy" });
  root.append(box, button, said);
  parentElement.append(root);
  // Publish may have been tapped far down the form.
  root.scrollIntoView({ block: "center" });
}
