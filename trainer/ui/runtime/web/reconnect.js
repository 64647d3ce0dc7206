// Makes the first tap count after sleep or a restart. The server may have forgotten this tab, and it
// runs no callback for a button that it has not drawn, but Streamlit does not redraw by itself. So
// the page is run once on reconnecting, and a tap that was lost or is early is sent after that.

// If the page's run never ends, taps must still get through.
const LONGEST_HOLD_MS = 15000;

function watch() {
  const send = WebSocket.prototype.send;
  const tab = { runPage: null, pageHasRun };
  let socket = null;
  // A sleeping tablet learns that its connection is dead only by sending into it.
  let unanswered = null;
  let held = null;
  // Goes from "ready" to "lost", to "redrawing" at the first message, and back to "ready".
  let state = "ready";
  let timer = null;

  WebSocket.prototype.send = function (message) {
    if (this !== socket) this.addEventListener("message", () => (unanswered = null));
    socket = this;
    if (state === "redrawing") {
      held = message.slice();
      return;
    }
    if (state === "lost") {
      state = "redrawing";
      timer = setTimeout(pageHasRun, LONGEST_HOLD_MS);
    } else {
      unanswered = message.slice();
    }
    send.call(this, message);
  };

  function pageHasRun() {
    if (state !== "redrawing") return;
    clearTimeout(timer);
    state = "ready";
    const tap = held;
    held = null;
    if (tap) socket.send(tap);
    else dispatchEvent(new Event("reconnected"));
  }

  const app = document.querySelector(".stApp");
  new MutationObserver(() => {
    if (app.dataset.testConnectionState !== "CONNECTED") {
      clearTimeout(timer);
      [state, held, unanswered] = ["lost", held ?? unanswered, null];
    } else if (state === "lost") {
      tab.runPage();
    }
  }).observe(app, { attributeFilter: ["data-test-connection-state"] });
  return tab;
}

export default function ({ data: { run }, setTriggerValue }) {
  const tab = once("reconnect", watch);
  tab.runPage = () => setTriggerValue("reconnected", true);
  if (run !== tab.lastRun) tab.pageHasRun();
  tab.lastRun = run;
}
