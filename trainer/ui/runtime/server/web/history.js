// Streamlit makes a step for Back of every change to the address. This undoes that for `amend`.
// It also changes page in two steps, the first of which gives the old page the new one's query.

(() => {
  const MARK = /[?&]amended=yes$/;
  const push = history.pushState;
  let onlyQueryChanged = "";
  history.pushState = (state, title, link) => {
    if (MARK.test(link)) return history.replaceState(state, title, link.replace(MARK, ""));
    const to = new URL(link, location.href);
    const samePage = to.pathname === location.pathname;
    const halfWay = onlyQueryChanged === location.href && to.search && to.search === location.search;
    onlyQueryChanged = samePage ? to.href : "";
    if (halfWay && !samePage) history.replaceState(state, title, link);
    else push.call(history, state, title, link);
  };
})();
