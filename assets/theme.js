// Runs before the first paint, so that no other theme ever flashes.
(function () {
  var root = document.documentElement;
  var dark = matchMedia("(prefers-color-scheme: dark)");

  /** @returns {string | null} */
  function chosenTheme() {
    try {
      var stored = localStorage.getItem("ninefold.setting.theme");
      return stored && /^[a-z]+$/.test(stored) ? stored : null;
    } catch {
      return null;
    }
  }

  /** @returns {void} */
  function applyTheme() {
    root.dataset.theme = chosenTheme() || (dark.matches ? "dark" : "light");
  }

  /** @returns {void} */
  function tintBrowser() {
    var color = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
  }

  new MutationObserver(tintBrowser).observe(root, { attributeFilter: ["data-theme"] });
  dark.onchange = applyTheme;
  applyTheme();
})();
