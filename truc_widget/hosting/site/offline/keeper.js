// A page's side of the service worker: it starts it, looks for new builds, and hears what is kept.

import { ownWorker, WORKER_NAME } from "./controller.js";

const SETTLE_MS = 3000; // The first move has the line and the processor to itself.
const PULSE_MS = 10_000; // A browser ends a worker that no page has spoken to for a while.
const LOOK_AGAIN_MS = 30 * 60_000; // For an app that is never closed.

/** @typedef {{site: number, site_size: number, coach: number, coach_size: number, wanted: boolean, asked: boolean, busy: boolean, trouble: string}} Holding */

export class Keeper {
  /**
   * Make it as the page opens, since a new build may take over while Python starts.
   * @param {string} root of the site, from this page
   */
  constructor(root) {
    this.root = new URL(root, location.href).href;
    this.changed = () => {};
    this.possible = true;
    this.unreached = false; // Whether the host failed to give the worker, when last asked.
    /** @type {Holding | null} Of the build that opens now. */
    this.kept = null;
    /** @type {Holding | null} Of the one on its way. */
    this.arriving = null;
    this.openedBy = ownWorker(this.root);
    /** @type {ServiceWorkerRegistration | undefined} */
    this.registration = undefined;
  }

  async start() {
    try {
      await caches.keys(); // There are none on plain http, or in some private windows.
      const found = await navigator.serviceWorker.getRegistration(this.root);
      if (found?.scope === this.root) this.registration = found; // Or it is that of a site around ours.
    } catch {
      this.possible = false;
      return this.changed();
    }
    this.listen();
    this.ask("look");
    await new Promise((done) => setTimeout(done, SETTLE_MS));
    addEventListener("online", () => this.lookForBuild());
    document.addEventListener("visibilitychange", () => document.hidden || this.lookForBuild());
    setInterval(() => this.lookForBuild(), LOOK_AGAIN_MS);
    setInterval(() => this.pulse(), PULSE_MS);
    await this.lookForBuild();
  }

  listen() {
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      this.openedBy ??= ownWorker(this.root);
      this.ask("check");
      this.changed();
    });
    navigator.serviceWorker.onmessage = ({ data }) => {
      if (data?.root !== this.root) return;
      const { busy, trouble } = data.holding;
      if (data.arriving) this.arriving = busy || trouble ? data.holding : null;
      else this.kept = data.holding;
      this.changed();
    };
  }

  /** Whether a newer build has taken over since this page opened. */
  get outdated() {
    const now = ownWorker(this.root);
    return Boolean(now && this.openedBy && now !== this.openedBy);
  }

  /** A host that is down, or has lost the site, changes nothing of what is kept. */
  async lookForBuild(errand = "check") {
    const inVain = this.arriving?.trouble === "full" && errand !== "retry";
    if (!this.possible || inVain) return;
    this.ask(errand);
    try {
      const registration = await navigator.serviceWorker.register(this.root + WORKER_NAME, { updateViaCache: "none" });
      this.registration = registration;
      if (!registration.installing) await registration.update();
      if (!registration.installing && !registration.waiting && registration.active) this.arriving = null;
      this.unreached = false;
    } catch (error) {
      // The host calls the script plain text, or the browser's settings forbid it.
      const refused = error instanceof DOMException && ["SecurityError", "NotSupportedError"].includes(error.name);
      this.possible = !refused || Boolean(this.registration?.active);
      this.unreached = true;
    }
    this.changed();
  }

  pulse() {
    const installing = this.registration?.installing;
    if (installing) installing.postMessage("look");
    else if (this.arriving?.busy) this.lookForBuild(); // The browser stopped it for taking too long.
    if (this.kept?.busy) this.ask("check");
  }

  /** @param {string} errand one of the worker's */
  ask(errand) {
    this.registration?.active?.postMessage(errand);
  }
}
