// The dashboard as an app. It tells Python what is kept, takes the panel's presses, and renews the page.

import { Keeper } from "./keeper.js";

/** @import {Connection} from "../../../web/page/connection.js" */
/** @import {Scene} from "../../../web/scenes.js" */

const NEWCOMER_MS = 120_000; // Firefox asks a question when we ask it to keep our storage.

const keeper = new Keeper(".");
/** @type {(Event & {prompt: () => Promise<unknown>}) | null} */
let installOffer = null;
// It may come before the table. Holding it also keeps the browser's banner from a newcomer.
addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  installOffer = /** @type {any} */ (offer);
});

class OfflineApp {
  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    keeper.changed = () => this.report();
    this.installed = matchMedia("(display-mode: standalone)").matches;
    this.lasting = false; // Whether the browser has promised not to clear our storage.
    this.askedToLast = false;
    /** @type {Scene} */
    this.scene = JSON.parse(connection.scene);
    this.told = { all: "", full: false };
  }

  async start() {
    this.connection.addEventListener("scene", () => this.see(JSON.parse(this.connection.scene)));
    const { transport } = this.connection;
    this.connection.transport = { ...transport, send: (intent) => transport.send(this.passOn(intent)) };
    // The table takes no press while Python redraws, which it does often during a download.
    addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest('[data-do="offline"]');
      if (button) this.press(button.getAttribute("data-value") ?? "");
    });
    document.addEventListener("visibilitychange", () => this.renewUnseen());
    addEventListener("beforeinstallprompt", () => this.report());
    addEventListener("appinstalled", () => {
      this.installed = true;
      this.askToLast();
    });
    keeper.start();
    this.lasting = Boolean(await navigator.storage?.persisted?.());
    this.report();
  }

  get panelIsOpen() {
    return this.scene.screen.panel?.look === "offline";
  }

  /** No hand is being played, and nothing is being typed. */
  get atRest() {
    const { screen, dashboard } = this.scene;
    const over = screen.kind === "table" && typeof screen.winner === "number";
    return !(screen.panel || dashboard?.panel || this.connection.unanswered) && (over || ["home", "map"].includes(screen.kind));
  }

  /** @param {Scene} scene */
  see(scene) {
    const cameHome = scene.screen.kind === "home" && this.scene.screen.kind !== "home";
    this.scene = scene;
    if (cameHome && keeper.outdated && this.atRest) return location.reload();
    const neverAsked = keeper.kept?.asked === false || !keeper.possible;
    const settledIn = this.atRest && performance.now() > NEWCOMER_MS && neverAsked;
    if (settledIn || this.panelIsOpen || (this.installed && this.atRest)) this.askToLast();
    this.report(); // News may have come while Python drew this scene.
  }

  renewUnseen() {
    if (document.hidden && keeper.outdated && this.atRest) location.reload();
  }

  async askToLast() {
    if (this.askedToLast) return;
    this.askedToLast = true;
    keeper.ask("asked");
    this.lasting = Boolean(await navigator.storage?.persist?.());
    this.report();
  }

  /** @param {string} button */
  async press(button) {
    if (button === "reload") return location.reload();
    if (button === "retry") return keeper.lookForBuild("retry");
    if (button !== "install") return keeper.ask(button);
    const offer = installOffer;
    installOffer = null; // It serves once.
    await offer?.prompt();
    this.report();
  }

  get install() {
    if (this.installed) return "done";
    if (installOffer) return "offered";
    return "standalone" in navigator && navigator.maxTouchPoints > 0 ? "ios" : "menu";
  }

  get news() {
    const { possible, unreached, kept, arriving, outdated } = keeper;
    return { possible, unreached, kept, arriving, outdated, lasting: this.lasting, install: this.install };
  }

  /** The panel shows all of the news, and Home only whether the disk is full. */
  get gist() {
    const { kept, arriving } = keeper;
    return { all: JSON.stringify(this.news), full: [kept, arriving].some((each) => each?.trouble === "full") };
  }

  /**
   * Each intent takes the news to Python. A press in the panel is for us, and Python only redraws.
   * @param {{do?: string, browser?: object}} intent
   */
  passOn(intent) {
    this.told = this.gist;
    return { ...intent, do: intent.do === "offline" ? "report" : intent.do, browser: { ...intent.browser, offline: this.news } };
  }

  /** News is sent by itself only where it shows, since that holds up a click. */
  report() {
    const now = this.gist;
    const shows = this.panelIsOpen ? now.all !== this.told.all : this.scene.screen.kind === "home" && now.full !== this.told.full;
    if (shows) this.connection.dispatchEvent(new Event("stored"));
    this.renewUnseen();
  }
}

/** @param {Connection} connection of a table that is alive */
export function keepOffline(connection) {
  return new OfflineApp(connection).start();
}
