// Through the tunnel, a page's files wait in a template until worker.js is there to fetch them.
// The server puts this into such a page. It keeps to the JavaScript of 2015.

{
  const PATIENCE_MS = 10000;
  const workers = navigator.serviceWorker;

  /** @type {(tries: number) => Promise<unknown>} */
  const register = (tries) =>
    workers.register("worker.js").catch((error) => {
      if (error.name !== "TypeError" || tries === 5) throw error;
      const pause = new Promise((wake) => setTimeout(wake, Math.random() * tries * 400));
      return pause.then(() => register(tries + 1));
    });

  // Where a browser has no workers or forbids them, the files come one by one.
  const controlled = new Promise((goOn) => {
    if (!workers || workers.controller) return goOn(null);
    workers.addEventListener("controllerchange", goOn);
    workers.ready.then(({ active }) => {
      if (active) active.postMessage("claim");
    });
    register(1).catch(goOn);
    setTimeout(goOn, PATIENCE_MS);
  }).catch(() => null);

  const release = () => {
    const held = /** @type {HTMLTemplateElement} */ (document.getElementById("held"));
    const files = document.importNode(held.content, true);
    const scripts = Array.from(files.querySelectorAll("script"));
    const styled = Array.from(
      files.querySelectorAll("[rel=stylesheet]"),
      (link) => new Promise((onload) => link.addEventListener("load", onload)),
    );
    // Scripts that are added late wait neither for the styles nor for each other, unless told to.
    for (const script of scripts) Object.assign(script, { async: false }).remove();
    held.replaceWith(files);
    Promise.all(styled).then(() => document.head.append(...scripts));
  };
  addEventListener("DOMContentLoaded", () => controlled.then(release));
}
