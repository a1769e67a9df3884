// All that the table takes from beneath anywidget's public model, and why. Where a part is missing
// the table plays without it, and `tests/browser/test_lab_mishaps.py` fails.

/** @import {Trouble} from "./connection.js" */

/**
 * The ipywidgets model that anywidget wraps.
 * @typedef {object} InnerModel
 * @property {(message: object) => Promise<void>} _handle_comm_msg
 * @property {boolean} [comm_live]
 * @property {{on_msg: (listener: (message: object) => void) => void, send: (data: object) => void, jsServicesComm?: {isDisposed: boolean}}} [comm]
 * @property {{kernel?: {connectionStatus: string} | null}} [widget_manager]
 */

/**
 * anywidget does not tell a module its model's id, so Python does.
 * @param {import("./widget.js").Model} model
 * @returns {Promise<InnerModel | undefined>} nothing in a host that is not Jupyter's own
 */
export async function innerModel(model) {
  try {
    const inner = await model.widget_manager?.get_model(model.get("_comm_name"));
    if (inner) await revive(inner);
    return inner;
  } catch {
    return undefined;
  }
}

/**
 * A busy browser can miss anywidget 0.11's two seconds however little there is to load. anywidget
 * then drops every message from Python for good, so we hand them to the plain model beneath.
 * @param {InnerModel} inner
 */
async function revive(inner) {
  try {
    await inner._handle_comm_msg?.({ content: { data: {} } });
  } catch {
    const plain = Object.getPrototypeOf(Object.getPrototypeOf(inner));
    inner._handle_comm_msg = plain._handle_comm_msg.bind(inner);
    inner.comm?.on_msg(inner._handle_comm_msg);
    inner.comm?.send({ method: "request_state" });
  }
}

/**
 * anywidget does not say whether Python is there, and a ping cannot tell a busy kernel from none.
 * Without this, a table learns of it only when a press fails or goes unanswered.
 * @param {InnerModel | undefined} inner
 * @returns {Trouble}
 */
export function kernelFault(inner) {
  if (inner?.comm_live === false) return inner.comm ? "gone" : "picture";
  if (inner?.comm?.jsServicesComm?.isDisposed) return "gone";
  const line = inner?.widget_manager?.kernel?.connectionStatus;
  if (line === "disconnected") return "gone"; // Jupyter has given up: its server answers, but no kernel does.
  return line === "connecting" ? "lost" : "";
}
