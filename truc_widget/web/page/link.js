// The line to Python: intents go out with a report on the browser, and scenes come back.

import { currentRoute, showRoute, unsavedBefore } from "./address.js";
import { Heartbeat } from "./heartbeat.js";
import { Storage } from "./storage.js";

/** @import {Do, Scene} from "../scenes.js" */

/**
 * @typedef {object} Model
 * @property {(name: "scene" | "_comm_name") => Scene | string} get
 * @property {(message: object) => void} send
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 * @property {boolean} [local] Python runs in this browser, and cannot be cut off
 * @property {{get_model: (id: string) => Promise<import("./revive.js").JupyterModel>}} [widget_manager]
 */
/** @typedef {import("./heartbeat.js").Trouble | "gone"} Trouble "gone" is a notebook's kernel */

export class Link {
  /**
   * @param {Model} model
   * @param {{scene: () => void, trouble: (trouble: Trouble) => void}} listeners
   */
  constructor(model, listeners) {
    this.model = model;
    this.listeners = listeners;
    this.scene = this.read();
    this.storage = new Storage(this.scene.dashboard ? unsavedBefore() : []);
    // Python's clock less ours lies between these, in seconds: a scene is made after we ask for it,
    // and before we read it.
    this.clockGap = { least: -Infinity, most: Infinity };
    this.askedAt = 0;
    /** @type {Record<string, string | null>} What Python may not have heard of yet. */
    this.news = {};
    const remote = this.scene.dashboard && !model.local;
    this.heartbeat = remote ? new Heartbeat(() => this.ping(), listeners.trouble) : null;
    /** @type {[string, () => void][]} */
    this.events = [
      ["change:scene", () => this.receive()],
      ["msg:custom", () => this.heartbeat?.heard()],
      // Jupyter says this just before a restart closes the line.
      ["comm_live_update", () => setTimeout(() => this.ping())],
    ];
    for (const [event, listener] of this.events) model.on(event, listener);
  }

  /** @returns {Scene} */
  read() {
    const scene = this.model.get("scene");
    return typeof scene === "string" ? JSON.parse(scene) : scene;
  }

  receive() {
    const scene = this.read();
    this.heartbeat?.heard();
    if (scene.revision === this.scene.revision) return;
    this.scene = scene;
    this.news = {};
    if (scene.dashboard) this.compareClocks(scene.dashboard.clock);
    const worked = this.storage.works;
    this.storage.write(scene.store);
    if (scene.dashboard) {
      showRoute(scene.dashboard.route, this.storage.unsaved);
      document.documentElement.lang = scene.lang;
      if (scene.dashboard.leave_for) location.assign(scene.dashboard.leave_for);
    }
    this.listeners.scene();
    if (this.storage.works !== worked) this.send("report", ""); // The warning cannot wait for a click.
  }

  /** @param {number} clock when Python made a scene */
  compareClocks(clock) {
    const gap = this.clockGap;
    gap.least = Math.max(gap.least, clock - Date.now() / 1000);
    if (this.askedAt) gap.most = Math.min(gap.most, clock - this.askedAt);
    this.askedAt = 0;
  }

  ping() {
    // Until the dashboard is up, the greeting is what may have gone astray.
    if (this.heartbeat && !this.scene.greeted) this.send("hello", "");
    else this.post({ ping: true });
  }

  /** @param {object} message */
  post(message) {
    try {
      this.model.send(message);
    } catch {
      if (!this.heartbeat) this.listeners.trouble("gone"); // Else the silence that follows says so.
    }
  }

  /** Whether Python has yet to learn something that would change what it shows. */
  get hasNews() {
    const { greeted, watch, lang } = this.scene;
    if (greeted || !watch.length) return false;
    const stored = Object.keys(new Storage().changes(watch)).length > 0;
    return stored || watch.length > 1 || !navigator.language.startsWith(lang);
  }

  /** @type {(intent: Do, value: string) => void} */
  send(intent, value) {
    const stored = { ...Object.assign(this.news, this.storage.changes(this.scene.watch)) };
    /** @type {Record<string, unknown>} */
    const browser = { stored, can_store: this.storage.works, languages: navigator.languages };
    if (this.scene.dashboard) {
      browser.address = location.origin + location.pathname;
      if (intent === "hello") {
        browser.route = currentRoute();
        browser.zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
        browser.minutes_east = -new Date().getTimezoneOffset();
      }
    }
    // With the time on it, a click that waited out a broken connection is not played.
    // The larger gap gives a slow page the benefit of the doubt.
    const [now, gap] = [Date.now() / 1000, Math.max(this.clockGap.least, this.clockGap.most)];
    const at = Number.isFinite(gap) && !this.model.local ? now + gap : null;
    this.askedAt ||= now;
    this.post({ revision: this.scene.revision, do: intent, value, browser, at });
  }

  close() {
    for (const [event, listener] of this.events) this.model.off(event, listener);
    this.heartbeat?.stop();
  }
}
