// Loads the page again when a file that it needs has failed: a browser never asks twice for a
// module, and what did arrive is in its cache. The server puts this into the page itself, so that
// it cannot fail too. Like preflight.js, it keeps to the JavaScript of 2015.

{
  const SILENT_TRIES = 3;
  const MOST_TRIES = 10;
  const REMEMBERED_MS = 300000;
  const NOT_LOADED = /imported module|module script failed|did not load/;
  let isHealing = false;

  const notice = () => document.getElementById("load-failed");
  const giveNotice = () => {
    const heading = notice();
    if (heading) heading.hidden = false;
  };

  /** This one included. Where they cannot be counted, there are none to spare. */
  const countTries = () => {
    try {
      const times = JSON.parse(sessionStorage.getItem("droom.reloads") || "[]").concat(Date.now());
      const recent = times.filter((/** @type {number} */ at) => at > Date.now() - REMEMBERED_MS);
      sessionStorage.setItem("droom.reloads", JSON.stringify(recent));
      return recent.length;
    } catch (_) {
      return Infinity;
    }
  };

  /** Only once the server answers, since nothing heals the browser's own page of errors. */
  const reloadSoon = (/** @type {number} */ tries) => {
    const again = () => {
      giveNotice();
      reloadSoon(Math.min(tries + 1, MOST_TRIES));
    };
    const ask = () =>
      fetch("api/games").then((answer) => (answer.ok ? location.reload() : again()), again);
    setTimeout(ask, (0.2 + Math.random()) * tries * 400);
  };

  const heal = () => {
    if (isHealing || document.documentElement.matches(".shell-outdated")) return;
    isHealing = true;
    const tries = countTries();
    if (tries <= MOST_TRIES) reloadSoon(tries);
    if (tries <= SILENT_TRIES) return;
    giveNotice();
    addEventListener("DOMContentLoaded", giveNotice);
  };

  // Once the page shows something, what is only fetched ahead must not take it away.
  const onError = (/** @type {{ target: any }} */ { target }) => {
    const isNeeded = target.localName === "script" || target.rel === "stylesheet";
    if (isNeeded && (notice() || document.readyState === "loading")) heal();
  };
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", (event) => {
    if (!NOT_LOADED.test(event.reason)) return;
    event.preventDefault();
    heal();
  });
  addEventListener("droom-heal", heal);
}
