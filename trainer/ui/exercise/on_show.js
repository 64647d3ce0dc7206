// Streamlit adds a step to the browser's history at each change to the address. One that only notes
// what is on show already must not be a step, or Back would seem to do nothing.

const COMES_AND_GOES = "done";
const PINNED = ["seed", "item", "on"];

function onlyNotes(from, to) {
  const [before, after] = [from.searchParams, to.searchParams];
  if (to.pathname.endsWith("/practice"))
    for (const name of PINNED) if (!before.has(name)) after.delete(name);
  for (const params of [before, after]) {
    params.delete(COMES_AND_GOES);
    params.sort();
  }
  return from.pathname === to.pathname && `${before}` === `${after}`;
}

export default function ({ data: { waiting }, setTriggerValue }) {
  if (!window.notesAddress) {
    const push = history.pushState.bind(history);
    history.pushState = (state, title, to) =>
      onlyNotes(new URL(location), new URL(to, location))
        ? history.replaceState(state, title, to)
        : push(state, title, to);
    window.notesAddress = true;
  }
  // A run that is under way may be for a tap, which another would cut short.
  const ask = () => {
    if (!document.querySelector("[data-test-script-state=notRunning]")) return;
    clearInterval(window.askingToNote);
    setTriggerValue("ready", true);
  };
  clearInterval(window.askingToNote);
  if (waiting) window.askingToNote = setInterval(ask, 50);
}
