// Brings "you are here" into view on arrival, or else the lesson that has just been left.

const FRAMES_TO_WAIT = 120;

function reveal(framesLeft) {
  const map = document.querySelector(".map");
  if (!map) return framesLeft && requestAnimationFrame(() => reveal(framesLeft - 1));
  const spot = map.querySelector("[data-left-from]") ?? map.querySelector("[aria-current]");
  const nearTheTop = spot?.getBoundingClientRect().bottom - map.getBoundingClientRect().top < 300;
  (nearTheTop || !spot ? document.querySelector(".map-head") : spot).scrollIntoView({ block: "center" });
}

export default function ({ parentElement, data: { view } }) {
  if (parentElement.dataset.view === view) return;
  parentElement.dataset.view = view;
  requestAnimationFrame(() => reveal(FRAMES_TO_WAIT));
}
