// Joined after every script that is mounted, whose default export has become `update`.

// The window never scrolls in Streamlit's page. This does.
const pageScroller = () => document.querySelector("[data-testid=stMain]");

// The server has a tap and is still at work on it, perhaps waiting for its database to wake.
const pageIsRunning = () =>
  document.querySelector("[data-test-connection-state=CONNECTED][data-test-script-state=running]");

// A script is called at every run, but what it adds to the window must be added only once.
const once = (name, start) => ((window.started ??= {})[name] ??= start() ?? true);

// A script may be mounted before the HTML beside it is drawn. This gives up after 120 frames.
function whenDrawn(selector, use, framesLeft = 120) {
  requestAnimationFrame(() => {
    const node = document.querySelector(selector);
    if (node) use(node);
    else if (framesLeft) whenDrawn(selector, use, framesLeft - 1);
  });
}

// On a first visit, a component may be mounted a moment before the bundled script that it calls.
function callBundled(name, given) {
  if (window.onCall) window.onCall[name](given);
  else addEventListener("on-call", () => callBundled(name, given), { once: true });
}

export default (given) => update({ ...given, data: given.data?.whole?.[0] ?? given.data });
