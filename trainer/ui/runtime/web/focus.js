// For whoever uses the keyboard or a screen reader. Streamlit drops the focus whenever it removes or
// disables a control, and browsers count a control behind a sticky bar as being in view.

const CONTROLS = "a[href], button, input, textarea, summary, [tabindex]";

const heading = () => document.querySelector("h1");
// Finishing an exercise adds `done` to the address, but it is still the same page.
const where = () => `${location.href.replace(/&done=\w+/, "")} ${heading()?.textContent}`;
const usable = (node) => node.tabIndex >= 0 && !node.disabled && node.offsetParent;

// The top of a new page, or else the nearest control to the one that has gone.
function heir({ path, page }) {
  if (page !== where()) return heading();
  const [lost] = path;
  const follows = (node) =>
    !lost.isConnected || lost.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
  for (const around of path.filter((node) => node.isConnected && node.querySelectorAll)) {
    if (!lost.isConnected && around.contains(heading())) break;
    const next = [...around.querySelectorAll(CONTROLS)].find((n) => usable(n) && follows(n));
    if (next) return next;
  }
  return heading();
}

function uncover(node) {
  const shown = node.closest("label") ?? node;
  const { left, top, width, height } = shown.getBoundingClientRect();
  if (height > innerHeight) return;
  const seen = (y) => shown.contains(shown.getRootNode().elementFromPoint(left + width / 2, y));
  if (!seen(top + height * 0.1) || !seen(top + height * 0.9)) {
    shown.scrollIntoView({ block: "center" });
  }
}

// In a row of buttons whose key ends in "-parts", colour alone would show which part is open.
function markOpenParts() {
  for (const button of document.querySelectorAll('[class*="st-key-"][class*="-parts"] button')) {
    button.ariaCurrent = button.getAttribute("kind") === "primary" ? "true" : null;
  }
}

function watch() {
  let byKeyboard = false;
  let last = null;

  function note(event) {
    last = { path: event.composedPath(), page: where() };
  }

  function mend() {
    if (!byKeyboard || !last || document.querySelector("[data-test-script-state=running]")) return;
    const [held] = last.path;
    if (held.isConnected && !held.disabled) return;
    if (![document.body, held].includes(document.activeElement)) return;
    const next = heir(last);
    if (next?.matches("h1")) next.tabIndex = -1;
    next?.focus();
  }

  addEventListener("pointerdown", () => (byKeyboard = false), true);
  addEventListener("keydown", () => (byKeyboard = true), true);
  // A key held down too long must not go on to press whatever gets the focus next.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.matches("button")) {
      event.preventDefault();
    }
  });
  addEventListener("focusin", (event) => {
    note(event);
    if (byKeyboard) requestAnimationFrame(() => uncover(last.path[0]));
  });
  markOpenParts();
  new MutationObserver(() => {
    markOpenParts();
    mend();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "kind", "data-test-script-state"],
  });
}

export default () => once("focus", watch);
