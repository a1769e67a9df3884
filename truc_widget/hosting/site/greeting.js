// Fits the loading screen to the static site, where no server knows the visitor's language.
// A browser that is too old must be able to read this: it is no module, and keeps to the syntax of 2015.

(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const { translations } = JSON.parse(element("truc-start").innerHTML);

  // A guess for the loading screen alone. Python chooses the language, and then sets the page's.
  const page = document.documentElement;
  const wishes = [new URLSearchParams(location.search).get("lang") || "", ...navigator.languages];
  page.lang = wishes.map((wish) => wish.split("-")[0].toLowerCase()).find((code) => Object.keys(translations).includes(code)) || page.lang;

  const texts = Object.assign(Reflect.get(window, "trucTexts"), translations[page.lang]);
  if (location.protocol === "file:") texts.failed = texts.from_disk;
  element("truc-status").textContent = texts.loading;
  element("truc-slow").textContent = texts.first_visit;
  const retry = { textContent: texts.retry, onclick: () => location.reload() };
  element("truc-loading").appendChild(Object.assign(document.createElement("button"), retry));

  if (!Reflect.get(window, "trucRunsPython")) Reflect.get(window, "trucStopped")("old_browser");
})();
