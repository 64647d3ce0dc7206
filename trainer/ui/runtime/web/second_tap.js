// A second tap on the same spot, soon after the first, does nothing. By then something else may lie
// under the finger, so the spot counts and not the control. iOS never reports a double click.

const SOON_MS = 450;
const NEAR_PX = 16;
const CONTROL = "button, a, label, summary, [role=option]";
const TYPING = "textarea, input:not([type=radio], [type=checkbox])";
const PARTS_OF_A_TAP = ["pointerup", "mousedown", "mouseup", "click", "dblclick"];

function tapOf(event) {
  const control = event.target.closest?.(CONTROL);
  return {
    at: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    box: control?.getBoundingClientRect(),
    // Cards overlap, so a tap on the next one may fall within the first one's box.
    card: control?.matches(".ct-slot") && control.dataset.focus,
  };
}

function repeats(first, { at, x, y, card }) {
  if (!first || at - first.at > SOON_MS) return false;
  if (Math.hypot(x - first.x, y - first.y) <= NEAR_PX) return true;
  if (!first.box || (first.card && card && card !== first.card)) return false;
  const { left, right, top, bottom } = first.box;
  return left <= x && x <= right && top <= y && y <= bottom;
}

function watch() {
  let begun = null;
  let last = null;
  let ignoring = false;

  function swallow(event) {
    // A click from the keyboard or a screen reader has no count.
    if (!ignoring || (event.type === "click" && !event.detail)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function down(event) {
    const tap = tapOf(event);
    ignoring = repeats(last, tap);
    // Two taps on a word select it.
    begun = event.target.matches?.(TYPING) ? null : tap;
    swallow(event);
  }

  // A swipe ends without this, so it is no tap.
  function up(event) {
    if (!ignoring) last = begun && { ...begun, at: event.timeStamp };
  }

  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  for (const part of PARTS_OF_A_TAP) addEventListener(part, swallow, true);
  // With typing between them, two taps are both meant.
  addEventListener("keyup", () => ([last, ignoring] = [null, false]), true);
}

export default () => once("second_tap", watch);
