// One tap both ends the typing in a box and works the control that it lands on.

const CONTROL = "button, label, summary";
const TYPING = "textarea, input[type=text]:not([role=combobox])";

function controlAfterTyping(event) {
  return document.activeElement?.matches(TYPING) && event.target.closest?.(CONTROL);
}

function watch() {
  // The page answers the typing during the press, and may move the control from under the pointer.
  addEventListener("pointerdown", (event) => {
    if (controlAfterTyping(event)) event.target.setPointerCapture(event.pointerId);
  }, true);
  // A box is sent when it loses the focus, which Safari on a tablet doesn't give to a button.
  addEventListener("pointerup", (event) => {
    if (controlAfterTyping(event)) document.activeElement.blur();
  }, true);
}

export default () => once("send_on_tap", watch);
