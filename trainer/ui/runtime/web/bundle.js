// Joined after SCRIPTS and ON_CALL, which bundle.py makes: default exports, by name.

export default function () {
  for (const start of Object.values(SCRIPTS)) start();
  window.onCall = ON_CALL;
  dispatchEvent(new Event("on-call"));
}
