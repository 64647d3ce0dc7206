// Streamlit sends what is in a box only when it is left, or at Enter.

const BOXES = "textarea, input[type=text]:not([role=combobox])";
const CONNECTED = "[data-test-connection-state=CONNECTED]";

const frame = () => new Promise(requestAnimationFrame);

function watch() {
  const desk = {};
  let unsent = null;
  const waiting = () => desk.node.isConnected && unsent?.box.isConnected;

  function typed({ target }) {
    if (target.matches(BOXES)) unsent = { box: target, words: target.value };
  }

  function sent({ target }) {
    if (!target.disabled && document.querySelector(CONNECTED)) unsent = null;
  }

  // A server that has started again fills every box with what it has saved.
  async function typeAgain() {
    if (!waiting()) return;
    const { box, words } = unsent;
    await frame();
    // React doesn't notice a plain assignment.
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), "value").set.call(box, words);
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await frame();
    box.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
  }

  addEventListener("input", typed, true);
  addEventListener("change", sent, true);
  addEventListener("focusout", sent, true);
  addEventListener("reconnected", typeAgain);
  addEventListener("beforeunload", (event) => waiting() && event.preventDefault());
  return desk;
}

export default function ({ parentElement }) {
  once("unsent", watch).node = parentElement;
}
