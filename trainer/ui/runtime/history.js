// Streamlit makes a step for Back of every change to the address. This undoes that for `amend`.

(() => {
  const MARK = /[?&]amended=yes$/;
  const push = history.pushState;
  history.pushState = (state, title, link) =>
    MARK.test(link)
      ? history.replaceState(state, title, link.replace(MARK, ""))
      : push.call(history, state, title, link);
})();
