// A page's side of the service worker: it starts it, looks for new builds, and hears what is kept.

const SETTLE_MS = 3000; // The first move has the line and the processor to itself.
const PULSE_MS = 10_000; // A browser ends a worker that no page has spoken to for a while.
const LOOK_AGAIN_MS = 30 * 60_000; // For an app that is never closed.

/** @typedef {{site: number, site_size: number, coach: number, coach_size: number, wanted: boolean, asked: boolean, busy: boolean, trouble: string}} Holding */

export class Keeper {
  /**
   * @param {string} root of the site, from this page
   * @param {() => void} changed
   */
  constructor(root, changed) {
    this.root = new URL(root, location.href).href;
    this.script = `${this.root}truc-offline.js`;
    this.changed = changed;
    this.possible = true;
    this.unreached = false; // Whether the host failed to give the worker, when last asked.
    /** @type {Holding | null} Of the build that opens now. */
    this.kept = null;
    /** @type {Holding | null} Of the one on its way. */
    this.arriving = null;
    this.outdated = false; // Whether a newer build has taken over since this page opened.
    /** @type {ServiceWorkerRegistration | undefined} */
    this.registration = undefined;
  }

  async start() {
    try {
      await caches.keys(); // There are none on plain http, or in some private windows.
      const found = await navigator.serviceWorker.getRegistration(this.root);
      if (found?.scope === this.root) this.follow(found); // Or it is that of a site around ours.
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
    const workers = navigator.serviceWorker;
    const isOurs = () => workers.controller?.scriptURL === this.script;
    let served = isOurs();
    workers.addEventListener("controllerchange", () => {
      this.outdated ||= served;
      served = isOurs();
      this.arriving = null;
      this.ask("check");
      this.changed();
    });
    workers.onmessage = ({ data }) => {
      if (data?.root !== this.root) return;
      if (data.arriving) this.arriving = data.holding;
      else this.kept = data.holding;
      this.changed();
    };
  }

  /** @param {ServiceWorkerRegistration} registration */
  follow(registration) {
    this.registration = registration;
    const watch = () => {
      const { installing } = registration;
      installing?.addEventListener("statechange", () => {
        // A browser stops a worker that takes too long, with no word from it.
        if (installing.state === "redundant" && this.arriving?.busy) this.lookForBuild();
      });
    };
    registration.onupdatefound = watch;
    watch();
  }

  /** A host that is down, or has lost the site, changes nothing of what is kept. */
  async lookForBuild(errand = "check") {
    if (!this.possible) return;
    this.ask(errand);
    try {
      const registration = await navigator.serviceWorker.register(this.script, { updateViaCache: "none" });
      this.follow(registration);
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
    this.registration?.installing?.postMessage("look");
    if (this.kept?.busy) this.ask("check");
  }

  /** @param {string} errand one of the worker's */
  ask(errand) {
    this.registration?.active?.postMessage(errand);
  }
}
