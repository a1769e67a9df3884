// The transport on the static site: a worker, in which Python runs.

import { jsonIn, scriptAddress, start } from "./start.js";

/** @type {{app: string, pyodide: string}} */
const { app, pyodide } = jsonIn("truc-start");
const root = new URL(".", location.href).href;
/** @type {Worker | undefined} */
let worker;

/**
 * Some hosts call a script plain text, and a browser will not run it from their address.
 * @param {string} name
 */
async function fetchScript(name) {
  const reply = await fetch(root + app + name);
  if (!reply.ok) throw new Error(`${reply.status} for ${name}`);
  return scriptAddress(await reply.text());
}

/** @type {import("../../web/page/connection.js").Transport} */
const transport = {
  open(listener) {
    /** @param {unknown} cause */
    const fail = (cause) => {
      console.error(cause);
      listener.closed("failed");
    };
    fetchScript("worker.js")
      .then((address) => {
        worker = new Worker(address, { type: "module" });
        worker.onerror = (event) => fail(event.message);
        worker.onmessage = ({ data }) => (data.failure ? fail(data.failure) : listener.heard(data.scene));
        worker.postMessage({ root, app, pyodide });
      })
      .catch(fail);
  },
  send: (message) => worker?.postMessage(message),
  close: () => worker?.terminate(),
};

start(transport, () => fetchScript("table.js").then((address) => import(address)));
