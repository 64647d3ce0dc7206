// Brings "you are here" into view on arrival, or else the lesson that has just been left.

// A stop no further down than this is in view from the top of the page.
const NEAR_THE_TOP = 300;

function reveal(map, left) {
  const wasLeft = (link) => new URL(link.href).searchParams.get("lesson") === left;
  const spot = [...map.querySelectorAll("a")].find(wasLeft) ?? map.querySelector("[aria-current]");
  const depth = spot ? spot.getBoundingClientRect().bottom - map.getBoundingClientRect().top : 0;
  const shown = depth < NEAR_THE_TOP ? document.querySelector(".map-head") : spot;
  shown.scrollIntoView({ block: "center" });
}

export default function ({ parentElement, data: { known, left } }) {
  const view = `${known} ${left}`;
  if (parentElement.dataset.view === view) return;
  parentElement.dataset.view = view;
  whenDrawn(".map", (map) => reveal(map, left));
}
