// Words the loading screen, and says there what has gone wrong.
// A browser that is too old must be able to read this: it is no module, and keeps to the syntax of 2015.

(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {Record<string, Record<string, string>>} */
  const texts = JSON.parse(element("truc-settings").innerHTML).texts;

  // A guess for the loading screen alone. Python chooses the language, and then sets the page's.
  const page = document.documentElement;
  const wishes = [new URLSearchParams(location.search).get("lang") || "", ...navigator.languages];
  page.lang = wishes.map((wish) => wish.split("-")[0].toLowerCase()).find((code) => Object.keys(texts).includes(code)) || page.lang;

  function translate() {
    for (const part of document.querySelectorAll("[data-text]")) {
      part.textContent = texts[page.lang][part.getAttribute("data-text") || ""];
    }
  }

  /** Python asks more of a browser than the table does: a worker that is a module, for one. */
  function isNewEnough() {
    let knowsModules = false;
    const options = {
      /** @returns {"module"} */
      get type() {
        knowsModules = true;
        return "module";
      },
    };
    new Worker("data:text/javascript,", options).terminate();
    return knowsModules && "trucReadsPyodide" in window && "WebAssembly" in window && "hasOwn" in Object;
  }

  /** @param {string} reason */
  function stopped(reason) {
    const failure = document.querySelector(".truc-table") ? "stopped" : "failed";
    const why = location.protocol === "file:" ? "from_disk" : failure;
    element("truc-why").dataset.text = reason === "old_browser" ? "too_old" : why;
    translate();
    element("truc-loading").dataset.stopped = reason;
    element("truc-retry").hidden = reason === "old_browser";
    element("truc-progress").hidden = true;
    element("rendered_cells").textContent = "";
    element("truc-failure").hidden = element("truc-loading").hidden = false;
  }

  Object.assign(window, { trucStopped: stopped });
  translate();
  element("truc-retry").onclick = () => location.reload();
  new MutationObserver(() => {
    element("truc-loading").hidden = true;
  }).observe(element("truc-seat"), { childList: true });
  if (!isNewEnough()) stopped("old_browser");
})();
