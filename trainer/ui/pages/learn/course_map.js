// Brings "you are here" into view on arrival, or else the lesson that has just been left.

const FRAMES_TO_WAIT = 120;
// A stop no further down than this is in view from the top of the page.
const NEAR_THE_TOP = 300;

function reveal(left, framesLeft) {
  const map = document.querySelector(".map");
  if (!map) return framesLeft && requestAnimationFrame(() => reveal(left, framesLeft - 1));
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
  requestAnimationFrame(() => reveal(left, FRAMES_TO_WAIT));
}
