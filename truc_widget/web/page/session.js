// The page's half of a session: intents go out with a report on the browser, and scenes come back.

import { currentRoute, showRoute, unsavedBefore } from "./address.js";
import { Storage } from "./storage.js";

/** @import {Do, Scene} from "../scenes.js" */

export class Session {
  /**
   * @param {import("./connection.js").Connection} connection
   * @param {Scene} scene its first, or one that was recorded ahead
   */
  constructor(connection, scene = JSON.parse(connection.scene)) {
    this.connection = connection;
    this.scene = scene;
    this.storage = new Storage(this.scene.dashboard ? unsavedBefore() : []);
    // Python's clock less ours lies between these, in seconds: a scene is made after we ask for it,
    // and before we read it.
    this.clockGap = { least: -Infinity, most: Infinity };
    this.askedAt = 0;
    /** @type {Record<string, string | null>} What Python may not have heard of yet. */
    this.news = {};
  }

  /** Take in the connection's newest scene. */
  receive() {
    /** @type {Scene} */
    const scene = JSON.parse(this.connection.scene);
    this.scene = scene;
    this.news = {};
    const worked = this.storage.works;
    this.storage.write(scene.store);
    if (scene.dashboard) {
      this.compareClocks(scene.dashboard.clock);
      showRoute(scene.dashboard.route, this.storage.unsaved);
      document.documentElement.lang = scene.lang;
      if (scene.dashboard.leave_for) location.assign(scene.dashboard.leave_for);
    }
    if (this.storage.works !== worked) this.send("report", ""); // The warning cannot wait for a click.
  }

  /** @param {Scene} scene that was recorded ahead. Nothing is stored, and the address stays. */
  standIn(scene) {
    this.scene = scene;
    if (scene.dashboard) document.title = scene.dashboard.route.title;
  }

  /** @param {number} clock when Python made a scene */
  compareClocks(clock) {
    const gap = this.clockGap;
    gap.least = Math.max(gap.least, clock - Date.now() / 1000);
    if (this.askedAt) gap.most = Math.min(gap.most, clock - this.askedAt);
    this.askedAt = 0;
  }

  /** Whether Python has yet to learn something that would change what it shows. */
  get hasNews() {
    const { greeted, dashboard, watch, lang } = this.scene;
    if (greeted || !watch.length) return false;
    if (dashboard) return true; // It does not appear until it has been answered.
    const stored = Object.keys(new Storage().changes(watch)).length > 0;
    return stored || watch.length > 1 || !navigator.language.startsWith(lang);
  }

  /** Whether the game on show is in this browser's storage, which a live one never is. */
  get gameIsSaved() {
    return this.storage.works && new URLSearchParams(this.scene.dashboard?.route.query).has("table");
  }

  /** @type {(intent: Do, value: string) => void} */
  send(intent, value) {
    const stored = { ...Object.assign(this.news, this.storage.changes(this.scene.watch)) };
    /** @type {Record<string, unknown>} */
    const browser = { stored, can_store: this.storage.works, languages: navigator.languages };
    // Apple's browsers clear a site that goes unvisited, unless it is on the home screen.
    browser.forgets = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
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
    const at = Number.isFinite(gap) && this.connection.remote ? now + gap : null;
    this.askedAt ||= now;
    this.connection.send({ revision: this.scene.revision, do: intent, value, browser, at });
  }
}
