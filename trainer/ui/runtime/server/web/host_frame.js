// Community Cloud floats its badges over the foot of our frame, just where the tabs and the card
// table's buttons are. A border gives them a strip of their own, and the page fits what is left.

if (location.pathname.startsWith("/~/+") && window.frameElement) {
  Object.assign(frameElement.style, { boxSizing: "border-box", borderBottom: "46px solid #0d432d" });
}
