// Some hosts pass no cookies, but all pass a socket's subprotocols, which Streamlit uses for its
// own tokens. So each of our cookies goes as one of those too, for carried_cookies.py to put back.

(() => {
  // Anything else in a subprotocol would stop the socket from opening.
  const OURS = /^canasta_[\w-]+=[\w.~%-]{0,600}$/;

  function stored() {
    try {
      return Object.entries(localStorage).map((pair) => pair.join("="));
    } catch {
      // The browser is set to keep nothing.
      return [];
    }
  }

  // In a frame, Streamlit tells Python the outer page's address, so the app's own goes along too.
  function ownAddress(socket) {
    const address = String(socket).replace(/^ws/, "http").replace(/\/_stcore\/stream.*/, "");
    return `canasta_address=${encodeURIComponent(address)}`;
  }

  function carried(socket) {
    const all = [...stored(), ...document.cookie.split("; "), ownAddress(socket)];
    const ours = all.filter((one) => OURS.test(one));
    const byName = new Map(ours.map((one) => one.split("=")));
    return [...byName].map((pair) => pair.join("."));
  }

  window.WebSocket = new Proxy(WebSocket, {
    construct: (Socket, [url, protocols]) =>
      new Socket(url, protocols?.[0] === "streamlit" ? [...protocols, ...carried(url)] : protocols),
  });
})();
