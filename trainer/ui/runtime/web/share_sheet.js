// In an iPad's web app, a download opens a preview with no way out. The share sheet can save and
// print, but opens only at a tap, and the one that asked for the file is too long ago.

function offerToShare(file) {
  const made = (tag, settings) => Object.assign(document.createElement(tag), settings);
  const box = made("dialog", { className: "surface file-ready", onclose: () => box.remove() });
  const button = (textContent, className, onclick) =>
    made("button", { textContent, className, onclick });
  const files = [file];
  // Not on plain http, nor for every kind of file.
  if (navigator.canShare?.({ files })) {
    // It is refused if they close the sheet, and they may then try again.
    const share = () => navigator.share({ files }).then(() => box.close(), () => {});
    box.append(made("p", { textContent: "Your file is ready." }));
    box.append(button("Save or print it", "button primary", share));
  } else {
    box.append(made("p", { textContent: "To save this file, please open the app in Safari." }));
  }
  box.append(button("Close", "button", () => box.close()));
  document.body.append(box);
  box.showModal();
}
