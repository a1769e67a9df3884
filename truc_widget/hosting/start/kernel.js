// The transport on Voilà's dashboard: the kernel's own websocket, with none of JupyterLab's scripts.
// The table's script and styles come through it too, as part of the widget's state.

import { jsonIn, scriptAddress, start } from "./start.js";

/** @import {Listener, Transport} from "../../web/page/connection.js" */
/** @typedef {{_esm?: string, _css?: string, scene?: string}} State */

// Voilà sends the page bit by bit: the kernel's id once it has started, and then the widget's.
const { baseUrl } = jsonIn("truc-start");
const arriving = () => document.readyState === "loading";
const kernelId = () => jsonIn("truc-kernel").kernelId;
const widget = () => jsonIn("truc-widget").model_id;
const kernel = () => `${location.origin}${baseUrl}api/kernels/${kernelId()}`;

// `crypto.randomUUID` is missing on plain HTTP.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const xsrfToken = () => document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1] ?? "";

/** @implements {Transport} */
class KernelSocket {
  resumes = true;
  session = "";
  stateRequest = "";
  /** @type {WebSocket | undefined} */
  socket;
  /** @type {(state: State) => void} */
  gotState = () => {};
  /** @type {Promise<State>} */
  state = new Promise((done) => {
    this.gotState = done;
  });

  /** @param {Listener} listener */
  open(listener) {
    document.onreadystatechange = arriving() ? () => this.open(listener) : null;
    if (arriving()) return;
    if (!widget()) return queueMicrotask(() => listener.closed("ended")); // Its cell failed.
    this.session = newId();
    this.socket = new WebSocket(`${kernel().replace("http", "ws")}/channels?session_id=${this.session}`);
    this.socket.onopen = () => {
      this.stateRequest = this.post({ method: "request_state" });
      listener.opened();
    };
    this.socket.onmessage = ({ data }) => typeof data === "string" && this.receive(JSON.parse(data), listener);
    this.socket.onclose = () => listener.closed("lost");
  }

  /** @param {object} content */
  send(content) {
    if (this.socket?.readyState === WebSocket.OPEN) this.post({ method: "custom", content });
  }

  /** @type {(data: object) => string} */
  post(data) {
    const header = { msg_id: newId(), msg_type: "comm_msg", session: this.session, username: "", version: "5.3" };
    const content = { comm_id: widget(), data };
    this.socket?.send(JSON.stringify({ channel: "shell", header, parent_header: {}, metadata: {}, content }));
    return header.msg_id;
  }

  /**
   * @param {object} message
   * @param {{msg_id?: string}} message.parent_header
   * @param {{execution_state?: string, comm_id?: string, data: {method: string, state?: State}}} message.content
   * @param {Listener} listener
   */
  receive({ parent_header: { msg_id: cause }, content: { execution_state: activity, comm_id: sender, data } }, listener) {
    // A kernel that was restarted deals with the request, but has no such widget.
    const forgotten = activity === "idle" && cause === this.stateRequest;
    if (forgotten || activity === "restarting" || activity === "dead") return listener.closed("ended");
    if (sender !== widget()) return;
    if (data.state?._esm) {
      this.stateRequest = "";
      this.gotState(data.state);
    }
    listener.heard(data.state?.scene);
  }

  close() {
    document.onreadystatechange = null;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  /** @param {RequestInit} limit */
  async probe(limit) {
    const { ok, status } = await fetch(kernel(), { ...limit, headers: { "X-XSRFToken": xsrfToken() } });
    if (status === 403 || status === 404) return arriving() ? "slow" : "ended";
    return ok ? "slow" : "down";
  }
}

function endKernelOnLeaving() {
  let said = false;
  const farewell = () => {
    if (kernelId() && !said) said = navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId()}`, new URLSearchParams({ _xsrf: xsrfToken() }));
  };
  addEventListener("beforeunload", farewell); // Early enough to free the memory for a reload.
  addEventListener("pagehide", farewell); // The only one of the two that iOS has.
}

/** @param {State} state */
function loadTable({ _esm = "", _css }) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: _css }));
  return import(scriptAddress(_esm));
}

endKernelOnLeaving();
const transport = new KernelSocket();
start(transport, () => transport.state.then(loadTable));
