// Says in our own words that the server can't be reached.

(() => {
  // Waking from sleep drops the connection for a moment, which is not worth a word.
  const PATIENCE_MS = 2000;
  const notice = document.getElementById("lost-connection");
  let timer = null;

  function look() {
    const state = document.querySelector(".stApp")?.dataset.testConnectionState;
    if (!state) return;
    if (state === "CONNECTED") {
      clearTimeout(timer);
      timer = null;
      notice.hidden = true;
      return;
    }
    // Streamlit's own notice is hidden, but until it is closed it locks the page.
    document.querySelector('.stDialog [aria-label="Close"]')?.click();
    if (state === "PINGING_SERVER" || state.startsWith("DISCONNECTED")) {
      timer ??= setTimeout(() => (notice.hidden = false), PATIENCE_MS);
    }
  }

  new MutationObserver(look).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-test-connection-state"],
  });
})();
