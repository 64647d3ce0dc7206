// Runs before Streamlit's scripts, in the JavaScript that every browser reads.

(function () {
  try {
    // Streamlit's regular expressions have this flag, and nothing can stand in for it.
    new RegExp("", "v");
  } catch (error) {
    document.getElementById("too-old").hidden = false;
    return;
  }
  // Streamlit calls this as it loads, and Safari has it only from 18.4.
  var iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  if (!iterators.toArray) {
    Object.defineProperty(iterators, "toArray", {
      configurable: true,
      writable: true,
      value: function () {
        return Array.from(this);
      },
    });
  }
})();
