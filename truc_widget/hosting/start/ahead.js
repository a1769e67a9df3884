// What the static site shows until Python has loaded: scenes that the build recorded.
// A press that leads to another of them is followed at once. Any other is kept for Python.

import { linkFields } from "../lab/extensions/truc-notebooks/static/language.js";

/** @import {Scene} from "../../web/scenes.js" */
/** @typedef {Record<"newcomer" | "anyone", Record<string, Scene>>} Scenes */
/** @typedef {{names: string[], links: Record<string, string>, scenes: Record<string, Scenes>}} Recording See site/ahead.py */

/** @param {HTMLElement} control */
const meaningOf = ({ dataset }) => JSON.stringify([dataset.do, dataset.value, dataset.action]);

/**
 * Whether Python will hear of nothing stored but a language.
 * @param {string[]} watched prefixes of keys
 */
function nothingStored(watched) {
  try {
    const keys = [...[localStorage, sessionStorage].flatMap(Object.keys), ...(history.state?.unsaved ?? []).map(String)];
    return !keys.some((key) => key !== "truc.language" && watched.some((prefix) => key.startsWith(prefix)));
  } catch {
    return false; // Python will put a warning above the screen.
  }
}

export class Ahead {
  /**
   * @param {Recording} recording
   * @param {import("./waiting.js").Waiting} waiting
   */
  constructor({ names, links, scenes }, waiting) {
    this.names = names;
    this.links = links;
    this.waiting = waiting;
    const { newcomer, anyone } = scenes[document.documentElement.lang];
    this.scenes = nothingStored(Object.values(newcomer).flatMap(({ watch }) => watch)) ? newcomer : anyone;
    /** @type {HTMLElement | null} */
    this.kept = null;
    this.meaning = "";
    this.explain();
  }

  /** @returns {Scene | undefined} the one that the address leads to, if it was recorded */
  get scene() {
    return this.sceneAt(linkFields());
  }

  /** Until the recorded scene has reached the eye, if there is one. A hidden tab paints nothing. */
  async painted() {
    if (!this.scene) return;
    const seat = /** @type {HTMLElement} */ (document.getElementById("truc-seat"));
    await new Promise((done) => {
      new MutationObserver(done).observe(seat, { childList: true });
      addEventListener("popstate", done, { once: true }); // Back may lead where only Python can go.
    });
    if (!document.hidden) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }

  /** @param {Iterable<[string, string]>} link */
  sceneAt(link) {
    const leading = [...link].filter(([name]) => this.names.includes(name));
    return this.scenes[this.links[leading.map((field) => field.join("=")).sort().join("&")]];
  }

  /**
   * Take the address to where a control leads, if that scene was recorded. Python starts from there.
   * @param {HTMLElement} control
   */
  follows({ dataset }) {
    const link = new URLSearchParams(dataset.value);
    const scene = dataset.do === "go_to" && this.sceneAt(link);
    if (!scene) return false;
    const lang = linkFields().get("lang");
    if (lang) link.set("lang", lang);
    if (scene !== this.scene) history.pushState(null, "", `${location.pathname}?${link}`.replace(/\?$/, ""));
    return true;
  }

  /** @param {HTMLElement | null} control in place of the one that was kept before */
  keep(control) {
    this.kept?.removeAttribute("data-kept");
    control?.setAttribute("data-kept", "");
    this.kept = control;
    this.meaning = control ? meaningOf(control) : "";
    this.explain();
  }

  /** Whoever has a whole screen to read, and has asked for nothing yet, is not told to wait. */
  explain() {
    this.waiting.explain(this.kept ? "kept" : this.scene?.greeted ? "nothing" : "progress");
  }

  /**
   * Make the kept press, if Python's own scene offers the same.
   * @param {HTMLElement} seat
   */
  play(seat) {
    const controls = /** @type {HTMLElement[]} */ ([...seat.querySelectorAll("[data-do]")]);
    controls.find((control) => meaningOf(control) === this.meaning && !control.closest("[inert]"))?.click();
  }

  end() {
    this.keep(null);
    this.waiting.end();
  }
}
