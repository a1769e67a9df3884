// Puts the table on a page of our own. Until it is there, the loading screen says what is wrong.

import { Connection } from "../../web/page/connection.js";

/** @typedef {(reason: string) => void} Explain shows a trouble, or "old_browser", on the loading screen */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id of a part that may be missing, if the page was cut short */
export const jsonIn = (id) => JSON.parse(document.getElementById(id)?.textContent || "{}");

/** @param {string} source */
export const scriptAddress = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/**
 * @param {import("../../web/page/connection.js").Transport} transport
 * @param {Promise<{default: ReturnType<typeof import("../../web/page/loader.js").widget>}>} script the table's
 * @param {Explain} explain
 */
export async function start(transport, script, explain = Reflect.get(window, "trucStopped")) {
  const connection = new Connection(transport);
  connection.addEventListener("trouble", () => {
    const final = connection.trouble === "too_large" || connection.trouble === "failed";
    if (final || (connection.dead && !document.querySelector(".truc-table"))) explain(connection.trouble);
  });
  // A page that the browser kept for its back button has given up its session.
  addEventListener("pageshow", ({ persisted }) => persisted && connection.remote && location.reload());
  addEventListener("pagehide", () => connection.remote && connection.stop());
  const firstScene = new Promise((done) => connection.addEventListener("scene", done, { once: true }));
  try {
    const [table] = await Promise.all([script, firstScene]);
    await table.default.mount(connection, element("truc-seat"));
  } catch (error) {
    console.error(error);
    if (!(error instanceof SyntaxError)) return connection.closed("ended");
    connection.stop();
    explain("old_browser");
  }
}
