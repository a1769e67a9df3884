// Starts Python in a worker, and gives the table a model that talks to it.
// This script sits inside the page, so that it can still speak when nothing else arrives.

/** @import {Model} from "../../widgets/page/link.js" */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{app: string, pyodide: string, texts: Record<string, Record<string, string>>}} */
const { app, pyodide, texts } = JSON.parse(element("truc-settings").textContent ?? "");

function chosenLanguage() {
  try {
    return localStorage.getItem("truc.language");
  } catch {
    return null;
  }
}

/** Word the loading screen in the language that the table is going to use. */
function translate() {
  const wishes = [new URLSearchParams(location.search).get("lang"), chosenLanguage(), ...navigator.languages];
  const codes = wishes.map((wish) => (wish ?? "").split("-")[0].toLowerCase());
  const page = document.documentElement;
  page.lang = codes.find((code) => Object.hasOwn(texts, code)) ?? page.lang;
  for (const part of document.querySelectorAll("[data-text]")) {
    part.textContent = texts[page.lang][part.getAttribute("data-text") ?? ""];
  }
}

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  const why = location.protocol === "file:" ? "from_disk" : document.querySelector(".truc-table") ? "stopped" : "failed";
  element("truc-why").dataset.text = why;
  translate();
  element("rendered_cells").replaceChildren();
  element("truc-progress").hidden = true;
  element("truc-failure").hidden = false;
}

/** @returns {Promise<Model>} once Python has drawn its first scene */
function connect() {
  const root = new URL(".", location.href).href;
  const worker = new Worker(`${root}${app}worker.js`, { type: "module" });
  /** @type {Set<() => void>} */
  const listeners = new Set();
  let scene = "";
  /** @type {Model} */
  const model = {
    local: true,
    get: () => scene,
    send: (message) => worker.postMessage(message),
    on: (event, listener) => event === "change:scene" && listeners.add(listener),
    off: (_event, listener) => listeners.delete(listener),
  };
  worker.postMessage({ root, app, pyodide });
  worker.onerror = (event) => fail(event.message ?? "The worker did not load.");
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      if (data.failure) return fail(data.failure);
      scene = data.scene;
      resolve(model);
      for (const listener of [...listeners]) listener();
    };
  });
}

translate();
element("truc-retry").onclick = () => location.reload();
try {
  const [model, table] = await Promise.all([connect(), import(`./${app}table.js`)]);
  table.default.render({ model, el: element("truc-seat") });
} catch (error) {
  fail(error);
}

export {};
