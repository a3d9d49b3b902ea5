// The phone's Back button closes the topmost sheet, and otherwise goes back.
//
// While a sheet is open the history has one extra entry for Back to use up. A sheet that closes in
// another way leaves it there, since taking it off is asynchronous and would race with the next step.

/** @type {(() => void)[]} */
let closers = [];
let shownPath = location.pathname;

const isOnExtraEntry = () => history.state?.sheet === true;

function addExtraEntry() {
  if (!isOnExtraEntry()) history.pushState({ sheet: true }, "");
}

/**
 * Have Back call `close`, until the function that this returns is called.
 * @param {() => void} close
 */
export function closeOnBack(close) {
  closers.push(close);
  addExtraEntry();
  return () => {
    closers = closers.filter((other) => other !== close);
  };
}

/**
 * Give the page a new address without loading it.
 * @param {string} address
 * @param {{ replace?: boolean }} [how]
 */
export function setAddress(address, { replace = false } = {}) {
  history[replace || isOnExtraEntry() ? "replaceState" : "pushState"](null, "", address);
  shownPath = location.pathname;
}

export function followBack() {
  addEventListener("popstate", () => {
    // Only home to room happens within the page; every other step starts afresh.
    if (location.pathname !== shownPath || location.hash) return location.reload();
    if (isOnExtraEntry()) return;
    if (!closers.length) return history.back();
    closers.at(-1)?.();
    if (closers.length) addExtraEntry();
  });
  // Back may bring a page out of the browser's memory as it was: in a room that has since been left.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
