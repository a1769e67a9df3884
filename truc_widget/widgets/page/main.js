// One view of a widget: it sends intents, and plays each scene that comes back.

import { currentRoute } from "./address.js";
import { head, nav } from "./bars.js";
import { h, patch } from "./dom.js";
import { focusNext, onKey } from "./keyboard.js";
import { Link } from "./link.js";
import { panel } from "./parts.js";
import { prepareCards } from "./pictures.js";
import { SCREENS } from "./screens.js";
import { copy, download, LARGEST_TEXT, upload } from "./transfer.js";

/** @import {Model} from "./link.js" */

const CALM = matchMedia("(prefers-reduced-motion: reduce)");
const BEAT_MS = 650;
const DOUBLE_CLICK_MS = 320;
const PATIENCE_MS = 4000;
const SPEAK_MS = 30;
const REMARK_MS = 2500;
// The intents after which something else may lie under the pointer.
const GUARDED = /^(act|answer|continue|take_back|think_again|hint|new_game|lesson|go_to|panel|forget)$/;

class Page {
  /** @param {Model} model */
  constructor(model) {
    this.link = new Link(model, {
      scene: () => this.receive(),
      lost: (lost) => {
        this.lost = lost;
        this.draw();
      },
    });
    this.lost = false;
    this.remark = ""; // The name of a label, about something that the page did by itself.
    this.pendingRoute = false;
    this.beat = this.lastBeat;
    this.root = document.createElement("div");
    this.waiting = false; // For Python's reply.
    this.late = false;
    this.guarded = false; // Against the second half of a double click.
    this.focusAdrift = false;
    this.spoken = "";
    this.timers = { beat: 0, late: 0, guard: 0, remark: 0, speak: 0 };
    this.root.addEventListener("click", (event) => this.onClick(event));
    this.root.addEventListener("keydown", (event) => onKey(this.root, event));
  }

  get scene() {
    return this.link.scene;
  }

  get lastBeat() {
    return (this.scene.screen.frames?.length ?? 1) - 1;
  }

  get busy() {
    return this.waiting || this.lost || this.guarded || this.beat < this.lastBeat;
  }

  /** @type {(timer: "beat" | "late" | "guard" | "remark" | "speak", ms: number, change: () => void) => void} */
  after(timer, ms, change) {
    clearTimeout(this.timers[timer]);
    this.timers[timer] = window.setTimeout(change, ms);
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const pointer = event.detail > 0;
    if (this.waiting || this.lost || (pointer && this.guarded)) return;
    const control = /** @type {Element} */ (event.target).closest("[data-do]");
    if (this.beat < this.lastBeat && !control?.closest("nav")) return this.show(this.lastBeat);
    if (!(control instanceof HTMLElement)) return;
    // A forbidden move is still sent, so that its rule can be explained.
    if (control.ariaDisabled === "true" && !control.dataset.action) return;
    if (pointer && GUARDED.test(control.dataset.do ?? "")) {
      this.guarded = true;
      this.after("guard", DOUBLE_CLICK_MS, () => {
        this.guarded = false;
        this.markBusy();
      });
    }
    this.press(control.dataset);
  }

  /** @param {DOMStringMap} control */
  async press({ do: intent = "", value = "", field, file, upload: wantsFile }) {
    /** @type {HTMLInputElement | null} */
    const source = field ? this.root.querySelector(`[data-name="${field}"]`) : null;
    if (intent === "download") return download(value, file ?? "");
    if (intent === "copy" && source) return this.say((await copy(source)) ? "copied" : "copy_by_hand");
    const text = wantsFile ? await upload() : (source?.value ?? value);
    if (text === null || text.length > LARGEST_TEXT) this.say("too_large");
    else this.send(intent, text);
  }

  /** @param {string} label */
  say(label) {
    this.remark = label;
    this.draw();
    this.after("remark", REMARK_MS * (label === "copied" ? 1 : 3), () => label && this.say(""));
  }

  /** Follow the browser's back or forward button, as soon as Python is free. */
  retrace() {
    this.pendingRoute = this.waiting;
    if (!this.waiting && this.scene.screen.route) this.send("retrace", currentRoute());
  }

  /** @type {(intent: string, value: string) => void} */
  send(intent, value) {
    this.link.send(intent, value);
    this.waiting = true;
    this.markBusy();
    this.after("late", PATIENCE_MS, () => {
      this.late = true;
      this.draw();
    });
  }

  receive() {
    this.waiting = this.late = false;
    clearTimeout(this.timers.late);
    this.show(CALM.matches ? this.lastBeat : 0);
    if (this.pendingRoute) this.retrace();
  }

  /** @param {number} beat */
  show(beat) {
    this.beat = beat;
    clearTimeout(this.timers.beat);
    if (beat < this.lastBeat) this.after("beat", BEAT_MS, () => this.show(beat + 1));
    this.draw();
    // Words for a screen reader can wait until the eye has been served.
    if (beat === this.lastBeat) this.after("speak", SPEAK_MS, () => this.speak());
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
    const silence = screen.route && !this.link.model.local ? labels.lost : labels.waiting;
    const notice = this.late || this.lost ? silence : (labels[this.remark] ?? problem);
    const resting = this.beat === this.lastBeat;
    const attributes = { lang, tabindex: -1, "data-alone": Boolean(screen.route), "data-winner": resting ? screen.winner : null };
    patch(
      this.root,
      h(
        "div.truc-table",
        attributes,
        h(
          "div.truc-frame",
          {},
          screen.nav && nav(screen.nav),
          h(
            "div.truc-screen",
            { key: screen.kind, "data-kind": screen.kind, inert: Boolean(screen.panel) },
            screen.arrival && h("p.truc-arrival", { "data-speak": "true" }, screen.arrival),
            screen.head && head(screen.head),
            SCREENS[screen.kind](/** @type {never} */ (screen), this.beat),
          ),
          screen.panel && panel(screen.panel),
          notice && h("p.truc-problem", { role: "alert", "data-remark": this.remark }, notice),
        ),
        liveRegion(this.spoken),
      ),
    );
    this.markBusy();
    if (focused) this.keepFocus(focused, resting);
  }

  /** @type {(was: Element, resting: boolean) => void} */
  keepFocus(was, resting) {
    const lost = was === this.root || !was.isConnected || was.closest("[inert]") !== null;
    if (lost) this.root.focus({ preventScroll: true });
    this.focusAdrift ||= lost;
    if (this.focusAdrift && resting) {
      this.focusAdrift = false;
      focusNext(this.root);
    }
  }
}

/** @param {string} text */
function liveRegion(text) {
  return h("div.truc-live.truc-unseen", { role: "status", "aria-live": "polite" }, text);
}

/** @param {{model: Model, el: HTMLElement}} context */
export function mount({ model, el }) {
  const page = new Page(model);
  const retrace = () => page.retrace();
  window.addEventListener("popstate", retrace);
  const { greeted, screen } = page.scene;
  if (screen.route && !greeted) {
    // The dashboard appears once it knows where it is, and then takes the keyboard.
    const appear = () => {
      model.off("change:scene", appear);
      el.append(page.root);
      page.root.focus({ preventScroll: true });
      prepareCards();
    };
    model.on("change:scene", appear);
  } else {
    el.append(page.root);
    page.show(page.lastBeat);
    prepareCards();
  }
  if (page.link.hasNews) page.send("hello", "");
  return () => {
    window.removeEventListener("popstate", retrace);
    page.link.close();
    Object.values(page.timers).forEach(clearTimeout);
  };
}
