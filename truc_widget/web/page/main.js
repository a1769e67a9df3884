// One view of a widget: it sends intents, and plays each scene that comes back.

import { currentRoute } from "./address.js";
import { head, nav } from "../parts/bars.js";
import { Connection } from "./connection.js";
import { keepCoverFrom } from "../table/cover.js";
import { h, patch } from "../parts/dom.js";
import { focusedIn, focusNext, KeyClick, leave, listenForKeys, WAY_ON } from "./keyboard.js";
import { amiss, followScrolling, withoutMoves } from "./notice.js";
import { panel } from "../parts/parts.js";
import { layDeck, layMore, prepareCards } from "../parts/pictures.js";
import { CALM, Playback } from "./playback.js";
import { drawScreen } from "./screens.js";
import { scrollToTop, startsAfresh } from "./scroll.js";
import { Session } from "./session.js";
import { Sliding } from "./slider.js";
import { chooseSound, soundChange, wakeSound, withSoundChoice } from "../table/sound.js";
import { shoutIn } from "../table/staging.js";
import { copy, download, LARGEST_TEXT, print, share, upload } from "./transfer.js";
import { Unseen } from "../table/unseen.js";
import { widgetTransport } from "./widget.js";

/** @import {Do, Scene} from "../scenes.js" */

/**
 * Recorded scenes, for a page to show until Python has answered its greeting.
 * @typedef {object} Ahead
 * @property {Scene | undefined} scene the one at the page's address
 * @property {(control: HTMLElement) => boolean} follows moves the address, if the control leads to one of them
 * @property {(control: HTMLElement | null) => void} keep
 */

const DOUBLE_PRESS_MS = 400;
const SPEAK_MS = 30;
const REMARK_MS = 2500;
// The intents after which something else may lie under the pointer, or have the focus.
/** @type {Do[]} */
const GUARDED = ["answer", "take_back", "undo_sign", "think_again", "hint", "new_game", "lesson", "go_to", "panel", "forget", "remove_learner", "undo_removal", "erase_learner"];
// A sign closes the panel that it was chosen from.
const CLOSING = '.truc-panel [data-do="signal"]';
// A quiz's answer that is still on offer may be meant twice: two 3s take two winks.
const REPEATABLE = ".truc-choices [data-do]";
// Another tab writes such a key when it removes a learner, whose game may be on show here.
const REMOVED = "truc.removed.";
// Who is at this tab, and the event by which a notebook's other screens hear of someone else.
const LEARNER = "truc.tab.learner";

class Page {
  /**
   * @param {Connection} connection
   * @param {Ahead} [ahead]
   */
  constructor(connection, ahead) {
    this.connection = connection;
    this.ahead = ahead;
    this.session = new Session(connection, ahead?.scene);
    connection.addEventListener("scene", () => (this.ahead && !this.waiting ? this.send("hello", "") : this.receive()));
    connection.addEventListener("trouble", () => {
      if (connection.trouble) this.playback.putBack();
      this.draw();
    });
    connection.addEventListener("stored", () => this.report()); // By another table on this page.
    this.remark = ""; // The name of a label, about something that the page did by itself.
    this.pendingRoute = false;
    this.pendingReport = false;
    /** @type {DOMStringMap | null} */
    this.pendingPress = null;
    this.playback = new Playback(this.scene.screen, () => this.show());
    this.shown = { scene: this.scene, frame: this.playback.frame };
    /** @type {{intent: Do, at: number} | null} What Python has yet to answer. */
    this.asked = null;
    /** @type {{x: number, y: number} | null} */
    this.tap = null;
    this.root = document.createElement("div");
    this.scrolling = followScrolling(this.root);
    this.sliding = new Sliding(this.root, () => !this.waiting && !connection.dead, (intent, value) => this.send(intent, value));
    /** @type {"pointer" | "key" | ""} Against the second half of a double press. */
    this.guarded = "";
    /** @type {string | undefined} The quiz's answer that began the guard, if one did. */
    this.pressed = undefined;
    this.unseen = new Unseen(() => this.markBusy());
    /** @type {import("../table/unseen.js").Cause} */
    this.cause = "script";
    this.focusAdrift = false;
    this.spoken = "";
    this.heard = new WeakSet(); // A hint does not wait behind news that has been read out.
    this.timers = { guard: 0, remark: 0, speak: 0 };
    this.root.addEventListener("click", (event) => this.onClick(event));
  }

  get scene() {
    return this.session.scene;
  }

  get waiting() {
    return this.asked !== null;
  }

  get busy() {
    return this.waiting || this.ahead !== undefined || this.connection.dead || this.guarded !== "" || this.unseen.waiting || this.playback.playing;
  }

  /** @type {(timer: "guard" | "remark" | "speak", ms: number, change: () => void) => void} */
  after(timer, ms, change) {
    clearTimeout(this.timers[timer]);
    this.timers[timer] = window.setTimeout(change, ms);
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const pointer = event.detail > 0;
    this.tap = pointer ? { x: event.clientX, y: event.clientY } : null;
    wakeSound();
    const control = /** @type {Element} */ (event.target).closest("[data-do]");
    if (control instanceof HTMLElement && control.closest('.truc-rescue, [data-do="download"], [data-do="print"]')) return this.press(control.dataset);
    const person = pointer || event.isTrusted || event instanceof KeyClick;
    const means = pointer ? "pointer" : "key";
    const again = control?.matches(REPEATABLE) && control.getAttribute("data-value") === this.pressed;
    const doubled = person && !again && this.guarded === means && (pointer || control?.matches("[data-action]"));
    if ((this.waiting && !this.ahead && !this.grading) || this.connection.dead || doubled) return;
    this.cause = person ? "person" : "script";
    if (this.playback.playing && !control?.closest("nav")) return this.playback.skip();
    if (!(control instanceof HTMLElement) || this.unseen.holds(control)) return;
    // A forbidden move is still sent, so that its rule can be explained.
    if (control.getAttribute("aria-disabled") && !control.dataset.action) return;
    if (person && (control.dataset.action || control.matches(CLOSING) || GUARDED.some((intent) => intent === control.dataset.do))) {
      this.guarded = means;
      this.pressed = control.matches(REPEATABLE) ? control.dataset.value : undefined;
      this.after("guard", DOUBLE_PRESS_MS, () => {
        this.guarded = "";
        this.markBusy();
      });
    }
    if (this.ahead) return this.pressAhead(this.ahead, control);
    if (this.grading) {
      this.pendingPress = { ...control.dataset };
      return;
    }
    this.press(control.dataset);
    if (this.waiting && control.dataset.do === "act") this.playback.moveAtOnce(control.dataset.value ?? "");
  }

  /** @type {(ahead: Ahead, control: HTMLElement) => void} */
  pressAhead(ahead, control) {
    // Once the greeting has gone, Python has been told the address.
    if (!this.waiting && ahead.follows(control)) return this.showAhead(ahead);
    ahead.keep(control);
    this.guarded = ""; // Nothing has moved under the pointer, so the next press is meant.
  }

  /** @param {Ahead} ahead */
  showAhead(ahead) {
    ahead.keep(null);
    this.session.standIn(ahead.scene ?? this.scene);
    scrollToTop(this.root);
    this.playback.play(this.scene.screen, 0, true);
  }

  /** @param {DOMStringMap} control */
  async press({ do: intent = "", value = "", field, file, upload: wantsFile, several }) {
    // A button may send several fields, a line each.
    const names = field?.split(" ") ?? [];
    const sources = /** @type {HTMLInputElement[]} */ (
      names.flatMap((name) => this.root.querySelector(`[data-name="${name}"]`) ?? [])
    );
    const [source] = sources;
    if (intent === "sound") {
      chooseSound(value, this.session.storage);
      return this.draw();
    }
    if (intent === "download") return download(value, file ?? "");
    if (intent === "print") return print(value);
    if (intent === "send" && (await share(source.value))) return;
    // A link that cannot be sent is copied.
    if (intent === "copy" || intent === "send") return this.say((await copy(source)) ? "copied" : "copy_by_hand");
    const text = wantsFile ? await upload(Boolean(several)) : source ? sources.map((box) => box.value).join("\n") : value;
    if (text === null || (!wantsFile && text.length > LARGEST_TEXT)) this.say("too_large");
    else this.send(/** @type {Do} */ (intent), text);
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
    if (this.waiting) return;
    if (this.ahead) this.showAhead(this.ahead);
    else if (this.scene.dashboard) this.send("retrace", currentRoute());
  }

  /** Tell Python what has changed in storage, as soon as it is free. */
  report() {
    this.pendingReport = this.waiting;
    const listening = !this.ahead && this.scene.greeted && this.scene.watch.includes(REMOVED) && !this.connection.dead;
    if (listening && !this.waiting) this.send("report", "");
  }

  /** @type {(intent: Do, value: string) => void} */
  send(intent, value) {
    this.session.send(intent, value);
    this.asked = { intent, at: performance.now() };
    this.markBusy();
  }

  receive() {
    this.session.receive();
    const { asked, scene } = this;
    const drawnAhead = this.ahead !== undefined; // The same is on show already, and stays as it is.
    const afresh = !drawnAhead && startsAfresh(this.shown.scene, scene, asked?.intent ?? null);
    if (drawnAhead) this.cause = "script";
    if (!asked) this.cause = "elsewhere";
    this.asked = null;
    if (afresh) scrollToTop(this.root);
    const reported = asked?.intent === "report"; // Its answer holds no move that has not been shown.
    this.playback.play(scene.screen, asked ? performance.now() - asked.at : 0, reported || drawnAhead);
    this.ahead = undefined;
    this.markBusy();
    if (asked?.intent === "unfold") this.root.querySelector(".truc-beyond .truc-part")?.scrollIntoView({ block: "nearest" });
    if (asked?.intent === "answer") this.root.querySelector(".truc-workbench .truc-actions")?.scrollIntoView({ block: "nearest" });
    this.root.getBoundingClientRect(); // Lay out while the next frame is awaited, and not in it.
    if (this.pendingRoute) this.retrace();
    if (this.pendingReport) this.report();
    if (asked && !reported && LEARNER in scene.store) window.dispatchEvent(new CustomEvent(LEARNER, { detail: this }));
    this.sliding.catchUp();
    this.goOnGrading();
    if (asked && !reported && scene.screen.read_on) this.readOn();
  }

  /** Whether Python is busy with the next hands to be graded, which nobody pressed for. */
  get grading() {
    return this.waiting && this.asked?.intent === "grade_more";
  }

  /** Slow grades come in parts, and a press goes before the next. */
  goOnGrading() {
    const { pendingPress, scene } = this;
    if (this.waiting || this.ahead || this.connection.dead) return;
    this.pendingPress = null;
    if (pendingPress) this.press(pendingPress);
    else if ((scene.screen.grading || scene.screen.panel?.grading) && !scene.problem) this.send("grade_more", "");
  }

  /** Bring what follows the table into sight, and leave the keyboard to it. */
  readOn() {
    leave(this.root);
    this.root.lastElementChild?.scrollIntoView({ block: "center", behavior: CALM.matches ? "auto" : "smooth" });
  }

  show() {
    const { frame, resting } = this.playback;
    this.draw();
    if (resting) this.unseen.notice(this.root, (frame && shoutIn(frame)) ?? "", this.cause);
    this.markBusy();
    soundChange(this.shown.frame, frame);
    this.shown = { scene: this.scene, frame };
    if (frame?.uncover) keepCoverFrom(this.root, this.tap);
    // Words for a screen reader can wait until the eye has been served.
    if (resting) this.after("speak", SPEAK_MS, () => this.speak());
  }

  markBusy() {
    if (this.busy) this.root.setAttribute("aria-busy", "true");
    else this.root.removeAttribute("aria-busy");
  }

  /** Read out what is new, once the cards have stopped moving. */
  speak() {
    const parts = [...this.root.querySelectorAll("[data-speak] p, p[data-speak]")];
    const advising = this.root.querySelector("[data-advising]") !== null;
    const lines = parts
      .filter((part) => !(advising && part.closest(".truc-log") && this.heard.has(part)))
      .map((part) => `${part.textContent}${part.matches(".truc-advice-title") ? " –" : ""}`);
    for (const part of parts) this.heard.add(part);
    const live = this.root.querySelector(".truc-live");
    this.spoken = lines.join(" ");
    if (live) patch(live, liveRegion(this.spoken));
  }

  draw() {
    const { dashboard, drawings, lang } = this.scene;
    layMore(drawings);
    const { screen, beat, resting } = this.playback;
    const open = dashboard?.panel ?? screen.panel;
    const notices = dashboard?.nav.notices ?? [];
    const overPanel = notices.filter((notice) => open && notice.pressing);
    const focused = focusedIn(this.root);
    const { dead, trouble } = this.connection;
    const parts = [
      dashboard && nav({ ...dashboard.nav, notices: notices.filter((notice) => !overPanel.includes(notice)) }),
      h(
        "div.truc-screen",
        { key: screen.kind, "data-kind": screen.kind, inert: Boolean(open) },
        dashboard?.arrival && h("p.truc-arrival", { "data-speak": "true" }, dashboard.arrival),
        screen.head && head(screen.head),
        drawScreen(screen, beat),
      ),
      open && panel(withSoundChoice(open), overPanel),
    ].flat();
    const frame = h("div.truc-frame", {}, dead ? parts.map(withoutMoves) : parts, amiss(this.session, this.remark));
    const winner = resting ? screen.winner : null;
    const fitted = Boolean(dashboard || this.root.closest("[data-truc-fitted]")); // To a phone's window.
    const attributes = { lang, tabindex: -1, "data-alone": Boolean(dashboard), "data-fitted": fitted, "data-screen": screen.kind, "data-dead": dead, "data-picture": trouble === "picture", "data-winner": winner };
    patch(this.root, h("div.truc-table", attributes, frame, liveRegion(this.spoken)));
    this.scrolling.measure();
    this.markBusy();
    if (focused) this.keepFocus(focused, resting);
  }

  /** @type {(was: Element, resting: boolean) => void} */
  keepFocus(was, resting) {
    // A hand may end by a key while the focus is on a card that can no longer be played.
    const stranded = was.matches('.truc-board [aria-disabled="true"]') && this.root.querySelector(WAY_ON) !== null;
    const nowhere = was === this.root && !this.ahead; // Python's coming is no reason to move it.
    const lost = nowhere || !was.isConnected || was.closest("[inert]") !== null || stranded;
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

/** @type {(model: import("./widget.js").Model) => Promise<Connection>} */
export async function connect(model) {
  return new Connection(await widgetTransport(model));
}

/**
 * @type {(connection: Connection, el: HTMLElement, deck: string, ahead?: Ahead) => () => void}
 * @returns a function that takes the table away
 */
export function mount(connection, el, deck, ahead) {
  layDeck(el, deck);
  const page = new Page(connection, ahead);
  const stopKeys = listenForKeys(page.root, () => page.scene.dashboard || leave(page.root));
  const retrace = () => page.retrace();
  /** @param {StorageEvent} event */
  const hearRemoval = ({ key }) => key?.startsWith(REMOVED) && page.report();
  /** @param {PageTransitionEvent} event of a page that Back may have woken, which heard nothing meanwhile */
  const wake = ({ persisted }) => persisted && page.report();
  /** @param {Event} event */
  const hearLearner = (event) => /** @type {CustomEvent} */ (event).detail !== page && page.report();
  window.addEventListener(LEARNER, hearLearner);
  window.addEventListener("popstate", retrace);
  window.addEventListener("storage", hearRemoval);
  window.addEventListener("pageshow", wake);
  const { greeted, dashboard } = page.scene;
  const appear = () => {
    el.append(page.root);
    page.root.focus({ preventScroll: true });
    prepareCards();
  };
  if (ahead) {
    page.showAhead(ahead);
    appear();
  } else if (dashboard && !greeted) {
    // The dashboard appears once it knows where it is, and then takes the keyboard.
    connection.addEventListener("scene", appear, { once: true });
  } else {
    el.append(page.root);
    page.show();
    prepareCards();
  }
  if (ahead ? connection.scene : page.session.hasNews) page.send("hello", "");
  page.goOnGrading();
  return () => {
    window.removeEventListener(LEARNER, hearLearner);
    window.removeEventListener("popstate", retrace);
    window.removeEventListener("storage", hearRemoval);
    window.removeEventListener("pageshow", wake);
    stopKeys();
    page.scrolling.stop();
    connection.stop();
    page.playback.stop();
    page.unseen.stop();
    Object.values(page.timers).forEach(clearTimeout);
  };
}
