// Python on the static site: one worker, with a transport for each of the page's screens.

import { ownWorker } from "../site/offline/controller.js";
import { scriptAddress } from "./start.js";

/** @import {Listener, Transport} from "../../web/page/connection.js" */

export class Python {
  /**
   * @param {{root: string, app: string, pyodide: string, weight?: number}} places `root` is relative to the page
   * @param {(share: number) => void} [arrived] hears how much of `weight` has been downloaded
   */
  constructor({ root, app, pyodide, weight }, arrived) {
    this.places = { root: new URL(root, location.href).href, app, pyodide, weight };
    this.arrived = arrived;
    /** @type {Promise<string> | undefined} */
    this.tableText = undefined;
    /** @type {Map<number, Listener>} */
    this.listeners = new Map();
    this.opened = 0;
    /** @type {Promise<Worker> | undefined} */
    this.worker = undefined;
    this.failed = false;
  }

  /** @param {string} name of one of the app's files */
  async text(name) {
    const reply = await fetch(this.places.root + this.places.app + name);
    if (!reply.ok) throw new Error(`${reply.status} for ${name}`);
    return reply.text();
  }

  tableSource() {
    this.tableText ??= this.text("table.js");
    return this.tableText;
  }

  /**
   * Some hosts call a script plain text, and a browser will not run it from their address.
   * @returns {Promise<{default: ReturnType<typeof import("../../web/page/loader.js").widget>}>}
   */
  async table() {
    return import(scriptAddress(await this.tableSource()));
  }

  async start() {
    // On a slow line, Python's megabytes would hold up the little that draws the first screen.
    const [source] = await Promise.all([this.text("worker.js"), this.tableSource()]);
    const served = ownWorker(this.places.root) !== null;
    const worker = new Worker(scriptAddress(source), { type: "module" });
    worker.onerror = (event) => this.fail(event.message);
    worker.onmessage = ({ data: { screen, scene, failure, arrived } }) => {
      if (failure) this.fail(failure, screen);
      else if (arrived) this.arrived?.(arrived);
      else this.listeners.get(screen)?.heard(scene);
    };
    worker.postMessage({ ...this.places, served });
    return worker;
  }

  /** @type {(cause: unknown, screen?: number) => void} With no screen, it is Python that failed. */
  fail(cause, screen) {
    console.error(cause);
    if (screen !== undefined) return this.listeners.get(screen)?.closed("failed");
    this.failed = true;
    this.worker?.then((worker) => worker.terminate()).catch(() => {});
    for (const listener of [...this.listeners.values()]) listener.closed("failed");
  }

  /** @type {(errand: object, after?: Promise<unknown>) => void} */
  post(errand, after) {
    this.worker ??= this.start();
    Promise.all([this.worker, after])
      .then(([worker]) => worker.postMessage(errand))
      .catch((cause) => this.fail(cause));
  }

  /** @type {(recipe: string, after?: Promise<unknown>) => Transport} With no recipe, it is the dashboard's. */
  transport(recipe, after) {
    const screen = this.opened++;
    return {
      open: (listener) => {
        this.listeners.set(screen, listener);
        this.post({ screen, recipe }, after);
      },
      send: (intent) => this.post({ screen, intent }),
      close: () => this.listeners.delete(screen),
    };
  }
}
