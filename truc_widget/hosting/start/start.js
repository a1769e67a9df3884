// Puts the table on a page of our own. Until it is there, the loading screen says what is wrong.

import { Connection } from "../../web/page/connection.js";

/** @type {(reason: string) => void} The loading screen's own way to show a trouble, or "old_browser". */
const explain = Reflect.get(window, "trucStopped");

/** @param {string} id of a part that may be missing, if the page was cut short */
export const jsonIn = (id) => JSON.parse(document.getElementById(id)?.textContent || "{}");

/** @param {string} source */
export const scriptAddress = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** @param {Connection} connection */
const sceneFrom = (connection) => new Promise((done) => connection.addEventListener("scene", done, { once: true }));

/**
 * Until Python has spoken, and owes the page no answer.
 * @param {Connection} connection
 */
async function answered(connection) {
  while (!connection.scene || connection.unanswered) await sceneFrom(connection);
}

/**
 * @param {import("../../web/page/connection.js").Transport} transport
 * @param {() => Promise<{default: ReturnType<typeof import("../../web/page/loader.js").widget>}>} loadTable
 * @param {import("./ahead.js").Ahead} [ahead] what the static site shows until Python has spoken
 * @returns {Promise<Connection | undefined>} once the table is alive. After a failure there is none.
 */
export async function start(transport, loadTable, ahead) {
  if (document.querySelector("[data-stopped]")) return; // The browser is too old.
  const [cover, seat] = /** @type {HTMLElement[]} */ (["truc-loading", "truc-seat"].map((id) => document.getElementById(id)));
  new MutationObserver(() => cover.toggleAttribute("hidden", true)).observe(seat, { childList: true });
  const connection = new Connection(transport);
  connection.addEventListener("trouble", () => {
    const { trouble, dead } = connection;
    const seated = seat.hasChildNodes();
    const begun = seated && connection.scene !== "";
    const final = trouble === "too_large" || trouble === "failed";
    if (final) seat.remove();
    if (final || (dead && !seated)) explain(begun && trouble === "failed" ? "stopped" : trouble);
  });
  // A page that the browser kept for its back button has given up its session.
  addEventListener("pageshow", ({ persisted }) => persisted && connection.remote && location.reload());
  addEventListener("pagehide", () => connection.remote && connection.stop());
  try {
    const table = await loadTable();
    if (!ahead?.scene) await answered(connection);
    await table.default.mount(connection, seat, ahead?.scene && ahead);
    await answered(connection);
    ahead?.play(seat);
    await answered(connection);
    ahead?.end();
    return connection;
  } catch (error) {
    console.error(error);
    if (!(error instanceof SyntaxError)) return void connection.closed("ended");
    connection.stop();
    explain("old_browser");
  }
}
