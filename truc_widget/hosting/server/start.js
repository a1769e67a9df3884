// Gives the table a model that talks to its session through a websocket. A session ends with its
// socket, so the page then reloads: a live game is with the referee, and any other in storage.
// This script sits inside the page, so that it can still act when nothing else arrives.

/** @import {Model} from "../../web/page/link.js" */

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;
const PATIENCE_MS = 15_000;
const TOO_LARGE = 1009; // A closing code.

const page = /** @type {Window & {trucStopped?: (reason: string) => void}} */ (window);

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{socket: string, script: string, styles: string, refusals: Record<string, string[]>}} */
const start = JSON.parse(element("truc-start").textContent ?? "");

/** @param {number} ms */
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

function serverAnswers() {
  const reply = fetch(start.script, { method: "HEAD", cache: "no-store" });
  // A hub answers for a server that has stopped.
  const up = reply.then(({ ok, redirected }) => ok && !redirected, () => false);
  return Promise.race([up, sleep(LONGEST_PAUSE_MS)]);
}

/** Reload once the server answers and someone is looking, later after each failure in a row. */
async function comeBack() {
  if (!document.querySelector(".truc-table")) page.trucStopped?.("failed");
  const failures = history.state?.failures ?? 0;
  history.replaceState({ failures: failures + 1 }, "");
  await sleep(Math.min(FIRST_PAUSE_MS * 2 ** failures, PATIENCE_MS));
  let pause = FIRST_PAUSE_MS;
  while (document.hidden || !(await serverAnswers())) {
    await sleep(document.hidden ? FIRST_PAUSE_MS : pause);
    pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
  }
  location.reload();
}

/** @param {string[]} refusal its heading and text */
function explain([heading, text]) {
  const cover = element("truc-loading");
  cover.hidden = false;
  cover.dataset.stopped = "refused";
  cover.querySelector("h1")?.replaceChildren(heading);
  element("truc-status").textContent = text;
}

/** @returns {Promise<Model>} once the session has drawn its first scene */
function connect() {
  const socket = new WebSocket(location.origin.replace("http", "ws") + start.socket);
  /** @type {Record<string, Set<() => void>>} */
  const listeners = { "change:scene": new Set(), "msg:custom": new Set() };
  let scene = "";
  /** @type {Model} */
  const model = {
    get: () => scene,
    send: (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)),
    on: (event, listener) => listeners[event]?.add(listener),
    off: (event, listener) => listeners[event]?.delete(listener),
  };
  const hung = setTimeout(() => socket.close(), PATIENCE_MS * 2 ** (history.state?.failures ?? 0));
  // A page that the browser keeps for its back button must not keep a seat.
  addEventListener("pagehide", () => {
    socket.onclose = null;
    socket.close();
  });
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => {
      clearTimeout(hung);
      const pong = data === '"pong"';
      if (!pong) scene = data;
      else if (history.state?.failures) history.replaceState(null, "");
      resolve(model);
      for (const listener of [...listeners[pong ? "msg:custom" : "change:scene"]]) listener();
    };
    socket.onclose = async ({ code, reason }) => {
      clearTimeout(hung);
      const why = code === TOO_LARGE ? "too_large" : reason;
      if (!start.refusals[why]) return comeBack();
      explain(start.refusals[why]);
      if (why === "too_large") return; // Asking again would change nothing.
      await sleep(LONGEST_PAUSE_MS / 2);
      resolve(connect());
    };
  });
}

function loadStyles() {
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: start.styles, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

async function show() {
  try {
    const [model, table] = await Promise.all([connect(), import(start.script), loadStyles()]);
    await table.default.render({ model, el: element("truc-seat") });
  } catch (error) {
    console.error(error);
    if (error instanceof SyntaxError) page.trucStopped?.("old_browser");
    else comeBack();
  }
}

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
if (!document.querySelector("[data-stopped]")) show();

export {};
