// The transport to our own server: a websocket, which ends its session when it closes.

import { jsonIn, start } from "./start.js";

/** @import {Transport, Trouble} from "../../web/page/connection.js" */

const TOO_LARGE = 1009; // A closing code.
/** @type {Trouble[]} */
const REFUSALS = ["full", "tabs", "too_large"];

/** @type {{socket: string, script: string, styles: string}} */
const addresses = jsonIn("truc-start");
/** @type {WebSocket} */
let socket;

/** @type {Transport} */
const transport = {
  open(listener) {
    socket = new WebSocket(location.origin.replace("http", "ws") + addresses.socket);
    socket.onmessage = ({ data }) => listener.heard(data === '"pong"' ? undefined : data);
    socket.onclose = ({ code, reason }) =>
      listener.closed(code === TOO_LARGE ? "too_large" : (REFUSALS.find((known) => known === reason) ?? "lost"));
  },
  send: (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)),
  close() {
    socket.onmessage = socket.onclose = null;
    socket.close();
  },
  probe: async (limit) => ((await fetch(addresses.script, { ...limit, method: "HEAD" })).ok ? "lost" : "down"),
};

async function loadTable() {
  const styled = new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: addresses.styles, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  const [table] = await Promise.all([import(addresses.script), styled]);
  return table;
}

start(transport, loadTable);
