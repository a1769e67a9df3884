// One view of a widget: it sends intents, and plays each scene that comes back.

import { h, patch } from "./dom.js";
import { focusNext, onKey } from "./keyboard.js";
import { panel } from "./parts.js";
import { prepareCards } from "./pictures.js";
import { SCREENS } from "./screens.js";

/**
 * @typedef {object} Body
 * @property {string} kind
 * @property {unknown[]} [frames]
 * @property {import("./parts.js").Panel | null} [panel]
 * @property {number | null} [winner]
 */
/**
 * @typedef {object} Scene
 * @property {number} revision
 * @property {string} lang
 * @property {Body} screen
 * @property {string | null} problem
 * @property {Record<string, string>} labels
 */
/**
 * @typedef {object} Model
 * @property {(name: "scene") => Scene | string} get
 * @property {(message: object) => void} send
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 */

const CALM = matchMedia("(prefers-reduced-motion: reduce)");
const BEAT_MS = 650;
const DOUBLE_CLICK_MS = 320;
const PATIENCE_MS = 4000;

class Page {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.scene = sceneOf(model);
    this.beat = this.lastBeat;
    this.root = document.createElement("div");
    this.waiting = false; // For Python's reply.
    this.late = false;
    this.guarded = false; // Against the second half of a double click.
    this.focusAdrift = false;
    this.spoken = "";
    this.timers = { beat: 0, late: 0, guard: 0 };
    this.root.addEventListener("click", (event) => this.onClick(event));
    this.root.addEventListener("keydown", (event) => onKey(this.root, event));
  }

  get lastBeat() {
    return (this.scene.screen.frames?.length ?? 1) - 1;
  }

  get busy() {
    return this.waiting || this.guarded || this.beat < this.lastBeat;
  }

  /** @type {(timer: "beat" | "late" | "guard", ms: number, change: () => void) => void} */
  after(timer, ms, change) {
    clearTimeout(this.timers[timer]);
    this.timers[timer] = window.setTimeout(change, ms);
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const pointer = event.detail > 0;
    if (this.waiting || (pointer && this.guarded)) return;
    if (this.beat < this.lastBeat) return this.show(this.lastBeat);
    const control = /** @type {Element} */ (event.target).closest("[data-do]");
    if (!(control instanceof HTMLElement)) return;
    // A forbidden move is still sent, so that its rule can be explained.
    if (control.ariaDisabled === "true" && !control.dataset.action) return;
    if (pointer && control.dataset.do !== "step") {
      this.guarded = true;
      this.after("guard", DOUBLE_CLICK_MS, () => {
        this.guarded = false;
        this.markBusy();
      });
    }
    this.send(control.dataset.do ?? "", control.dataset.value ?? "");
  }

  /** @type {(intent: string, value: string) => void} */
  send(intent, value) {
    this.model.send({ revision: this.scene.revision, do: intent, value });
    this.waiting = true;
    this.markBusy();
    this.after("late", PATIENCE_MS, () => {
      this.late = true;
      this.draw();
    });
  }

  receive() {
    this.scene = sceneOf(this.model);
    this.waiting = this.late = false;
    clearTimeout(this.timers.late);
    this.show(CALM.matches ? this.lastBeat : 0);
  }

  /** @param {number} beat */
  show(beat) {
    this.beat = beat;
    clearTimeout(this.timers.beat);
    if (beat < this.lastBeat) this.after("beat", BEAT_MS, () => this.show(beat + 1));
    this.draw();
    if (beat === this.lastBeat) this.speak();
  }

  markBusy() {
    this.root.ariaBusy = this.busy ? "true" : null;
  }

  /** Read out what is new, once the cards have stopped moving. */
  speak() {
    const parts = this.root.querySelectorAll("[data-speak] p, p[data-speak]");
    const live = this.root.querySelector(".truc-live");
    this.spoken = [...parts].map((part) => part.textContent).join(" ");
    if (live) patch(live, liveRegion(this.spoken));
  }

  draw() {
    const { screen, problem, labels, lang } = this.scene;
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    const notice = this.late ? labels.waiting : problem;
    const resting = this.beat === this.lastBeat;
    const attributes = { lang, tabindex: -1, "data-winner": resting ? screen.winner : null };
    patch(
      this.root,
      h(
        "div.truc-table",
        attributes,
        h(
          "div.truc-frame",
          {},
          h(
            "div.truc-screen",
            { key: screen.kind, "data-kind": screen.kind, inert: Boolean(screen.panel) },
            SCREENS[screen.kind](/** @type {never} */ (screen), this.beat),
          ),
          screen.panel && panel(screen.panel),
          notice && h("p.truc-problem", { role: "alert" }, notice),
        ),
        liveRegion(this.spoken),
      ),
    );
    this.markBusy();
    if (focused) this.keepFocus(focused, resting);
  }

  /** @type {(was: Element, resting: boolean) => void} */
  keepFocus(was, resting) {
    const lost = !was.isConnected || was.closest("[inert]") !== null;
    if (lost) this.root.focus({ preventScroll: true });
    this.focusAdrift ||= lost;
    if (this.focusAdrift && resting) {
      this.focusAdrift = false;
      focusNext(this.root);
    }
  }
}

/** @type {(model: Model) => Scene} */
function sceneOf(model) {
  const scene = model.get("scene");
  return typeof scene === "string" ? JSON.parse(scene) : scene;
}

/** @param {string} text */
function liveRegion(text) {
  return h("div.truc-live.truc-unseen", { role: "status", "aria-live": "polite" }, text);
}

/** @param {{model: Model, el: HTMLElement}} context */
export function mount({ model, el }) {
  const page = new Page(model);
  const receive = () => page.receive();
  model.on("change:scene", receive);
  el.append(page.root);
  page.show(page.lastBeat);
  prepareCards();
  // Alone on its page, the table takes the keyboard at once. In a notebook it must not.
  if (document.body.dataset.voila) setTimeout(() => page.root.focus({ preventScroll: true }));
  return () => {
    model.off("change:scene", receive);
    Object.values(page.timers).forEach(clearTimeout);
  };
}
