// Brings a chapter's pictures alive, each as the reader comes near it.

import { Connection } from "../../web/page/connection.js";
import { Python } from "../start/python.js";
import { jsonIn } from "../start/start.js";

const NEAR = { rootMargin: "100% 0px 200%" };
// What one screen stores and another shows. Each table has a game of its own, though.
const PROGRESS = /^truc\.(progress|tab\.learner|removed)/;

const python = new Python(jsonIn("truc-start"));
/** @type {Sleeper[]} */
const queue = [];
let busy = false;

/** One of the chapter's screens. The page's styles show what its `data-state` says. */
class Sleeper {
  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.holder = holder;
    this.live = Object.assign(document.createElement("div"), { className: "book-live", hidden: true });
    /** @type {Connection | undefined} */
    this.connection = undefined;
    this.inSight = false;
    this.behind = false; // Whether storage has changed since it last looked.
    holder.addEventListener("click", () => {
      if (holder.dataset.state === "alive") return;
      holder.toggleAttribute("data-pressed", true);
      this.wakeSoon({ first: true });
    });
  }

  /** One at a time, so that no screen further down holds up the one that the reader is at. */
  async wakeSoon({ first = false } = {}) {
    if (first) queue.unshift(this);
    else queue.push(this);
    if (busy) return;
    busy = true;
    while (queue.length) await queue.shift()?.wake();
    busy = false;
  }

  async wake() {
    if (this.connection || python.failed) return;
    const connection = new Connection(python.transport(this.holder.dataset.recipe ?? ""));
    this.connection = connection;
    connection.addEventListener("trouble", () => connection.dead && this.fail());
    connection.addEventListener("scene", () => this.tellOthers(connection.scene));
    try {
      const [table] = await Promise.all([tableReady, nextScene(connection)]);
      this.holder.append(this.live);
      await table.default.mount(connection, this.live);
      // Its first scene knows nothing of the reader's stars, language or saved game.
      if (connection.unanswered) await nextScene(connection);
      this.become("alive");
    } catch (error) {
      console.error(error);
      connection.closed("failed");
    }
  }

  fail() {
    this.connection?.stop();
    for (const sleeper of python.failed ? sleepers : [this]) sleeper.become("failed");
  }

  /** @param {"alive" | "failed"} state */
  become(state) {
    keepingPlace(this.holder, () => {
      this.holder.dataset.state = state;
      this.live.hidden = state !== "alive";
    });
    this.catchUp();
  }

  /** @param {string} scene */
  tellOthers(scene) {
    if (!Object.keys(JSON.parse(scene).store).some((key) => PROGRESS.test(key))) return;
    // This screen has yet to store it.
    setTimeout(() => fallBehind(sleepers.filter((another) => another !== this)));
  }

  catchUp() {
    if (!(this.behind && this.inSight && this.holder.dataset.state === "alive")) return;
    this.behind = false;
    this.connection?.dispatchEvent(new Event("stored"));
  }
}

/** @param {Connection} connection */
function nextScene(connection) {
  return new Promise((done, failed) => {
    connection.addEventListener("scene", done, { once: true });
    connection.addEventListener("trouble", () => connection.dead && failed(connection.trouble));
  });
}

/**
 * A change of height above the reader must not move the text. Not every browser sees to that.
 * Whoever is still looking at the screen keeps its top, which holds its controls.
 * @type {(holder: HTMLElement, change: () => void) => void}
 */
function keepingPlace(holder, change) {
  const before = holder.getBoundingClientRect();
  change();
  const isPassed = before.top < 0 && before.bottom < innerHeight / 2;
  if (!isPassed) return;
  const moved = holder.getBoundingClientRect().bottom - before.bottom;
  if (Math.abs(moved) >= 1) scrollBy({ top: moved, behavior: "instant" });
}

/** @param {Sleeper[]} some */
function fallBehind(some) {
  for (const sleeper of some) {
    sleeper.behind = sleeper.connection !== undefined;
    sleeper.catchUp();
  }
}

/** @type {(options: IntersectionObserverInit, hear: (sleeper: Sleeper, within: boolean) => void) => void} */
function watchEach(options, hear) {
  for (const sleeper of sleepers) {
    const observer = new IntersectionObserver((seen) => hear(sleeper, seen[seen.length - 1].isIntersecting), options);
    observer.observe(sleeper.holder);
  }
}

async function loadTable() {
  const [table, styles] = await Promise.all([python.table(), python.text("table.css")]);
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  return table;
}

const holders = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('[data-recipe][data-state="waking"]')]);
const sleepers = holders.map((holder) => new Sleeper(holder));
// Python starts at once, on the screen that the reader will come to first.
const first = sleepers.find(({ holder }) => holder.getBoundingClientRect().bottom > 0) ?? sleepers[0];
const tableReady = first ? loadTable() : new Promise(() => {});
first?.wakeSoon();
watchEach(NEAR, (sleeper, near) => near && sleeper.wakeSoon());
watchEach({}, (sleeper, inSight) => {
  sleeper.inSight = inSight;
  if (inSight) sleeper.wakeSoon({ first: true });
  sleeper.catchUp();
});
addEventListener("storage", () => fallBehind(sleepers));
