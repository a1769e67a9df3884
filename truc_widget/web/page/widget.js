// The transport in a notebook: anywidget's model, on a line that the notebook mends itself.

import { innerModel, kernelFault } from "./jupyter.js";

/** @import {Listener, Transport} from "./connection.js" */

/**
 * @typedef {object} Model
 * @property {(name: "scene" | "_comm_name") => string} get
 * @property {(message: object) => void} send
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 * @property {{get_model: (id: string) => Promise<import("./jupyter.js").InnerModel>}} [widget_manager]
 */

/** @type {(model: Model) => Promise<Transport>} */
export async function widgetTransport(model) {
  const inner = await innerModel(model);
  const gone = document.body.dataset.voila === undefined ? "gone" : "ended"; // Voilà has no cells to run.
  /** @type {Listener} */
  let listener;
  let refused = false;
  const hear = () => listener.heard(model.get("scene"));
  return {
    open(given) {
      listener = given;
      model.on("change:scene", hear);
      hear();
    },
    send(message) {
      try {
        model.send(message);
      } catch {
        refused = true;
      }
    },
    close: () => model.off("change:scene", hear),
    fault() {
      const fault = refused ? "gone" : kernelFault(inner);
      return fault === "gone" ? gone : fault;
    },
  };
}
