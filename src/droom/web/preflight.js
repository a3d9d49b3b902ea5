// Tells a browser that is too old so, where the page would stay blank. This is not a module, and
// keeps to the JavaScript of 2015, so that it runs in browsers that cannot even read the rest.

{
  const page = document.documentElement;
  const notice = /** @type {HTMLElement} */ (document.getElementById("load-failed"));
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const show = () => notice.removeAttribute("hidden");

  // The newest things that the pages cannot do without: Safari 16.2, Chrome 108 and Firefox 121.
  if (!CSS.supports("height", "calc(1dvh + 1cqh)") || !CSS.supports("selector(:has(a))")) {
    const isTelevision =
      page.dataset.screen === "tv" || /TV|Web0S|Tizen|BRAVIA|VIDAA|AFT/.test(navigator.userAgent);
    page.classList.add("shell-outdated");
    fetch(new URL(`../messages/first/${page.lang}.json`, script.src).href)
      .then((response) => response.json())
      .then((catalogue) => {
        notice.textContent = catalogue[isTelevision ? "app.outdated_tv" : "app.outdated"];
        notice.lang = page.lang;
      })
      .then(show, show);
  }
}
