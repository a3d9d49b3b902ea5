// A test taps faster than anyone can, which the page would take for a slip. So each press is stamped
// a second later than the one before it, unless `double_tap` has set `hurried`.
(() => {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let aheadMs = 0;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (aheadMs += window.hurried ? 0 : 1000), { capture: true });
  }
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    get() {
      return real.call(this) + aheadMs;
    },
  });
})();
