// Fits the loading screen to the static site, where no server knows the visitor's language.
// A browser that is too old must be able to read this: it runs as no module, and keeps to the syntax of 2015.

import { readersLanguage } from "../lab/extensions/truc-notebooks/static/language.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const { languages, translations } = JSON.parse(element("truc-start").innerHTML);
const page = document.documentElement;
page.lang = readersLanguage(languages);

const texts = Object.assign(Reflect.get(window, "trucTexts"), translations[page.lang]);
if (location.protocol === "file:") texts.failed = texts.from_disk;
element("truc-status").textContent = texts.loading;
element("truc-slow").textContent = texts.first_visit;
const retry = { textContent: texts.retry, onclick: () => location.reload() };
element("truc-loading").appendChild(Object.assign(document.createElement("button"), retry));

if (!Reflect.get(window, "trucRunsPython")) Reflect.get(window, "trucStopped")("old_browser");
