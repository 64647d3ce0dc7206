// Follows a plain link to one of our pages without a reload. Streamlit takes it for Back or Forward.

const OURS = 'a[href^="./"]:not([target], [download])';
const CONNECTED = "[data-test-connection-state=CONNECTED]";

// Not at once, or the old page would jump before the new one comes.
function toTopWhenRedrawn() {
  const scroller = pageScroller();
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    scroller.scrollTo(0, 0);
  });
  watcher.observe(scroller, { subtree: true, childList: true });
}

function follow(event) {
  const link = event.target.closest?.(OURS);
  const elsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || elsewhere || event.defaultPrevented) return;
  event.preventDefault();
  // Streamlit would drop the request, and leave the old page under the new address.
  if (!document.querySelector(CONNECTED)) return;
  if (link.href === location.href) {
    pageScroller().scrollTo(0, 0);
  } else {
    history.pushState({}, "", link.href);
    toTopWhenRedrawn();
  }
  dispatchEvent(new PopStateEvent("popstate"));
}

export default () => once("links", () => document.addEventListener("click", follow));
