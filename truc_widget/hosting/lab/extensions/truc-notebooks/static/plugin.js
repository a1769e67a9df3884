// What the extension does to each notebook that is opened.

import { openInLanguage } from "./arrival.js";
import { Banner } from "./banner.js";
import { addressOf, hiddenOriginal, saveBeside } from "./copies.js";
import { keepEdits } from "./edits.js";
import { Exercises } from "./exercises.js";
import { readersLanguage } from "./language.js";
import { isOriginal } from "./originals.js";
import { openLinksDirectly, showFallbacks } from "./private.js";

const PATIENCE_MS = 75_000; // A kernel whose download has failed never says so.

/**
 * @typedef {Record<"start" | "asleep" | "lost" | "waking" | "slow" | "edited" | "clean_copy", string>} Words
 * @typedef {object} Settings What `page_option` puts in the page.
 * @property {import("./originals.js").Originals} originals
 * @property {Record<string, Words>} words By language, the notebooks' own first.
 * @property {boolean} lite Whether this is JupyterLite, where the browser runs Python and keeps the files.
 */

/** @param {any} lab JupyterLab's `PageConfig`, `NotebookActions` and `Widget`. */
export function makePlugin(lab) {
  return {
    id: "truc-notebooks:guide",
    autoStart: true,
    /** @param {any} app */
    async activate(app) {
      /** @type {Settings} */
      const { originals, words: translations, lite } = JSON.parse(lab.PageConfig.getOption("truc"));
      const { contents } = app.serviceManager;
      const [languages, names] = [translations, originals.notebooks].map(Object.keys);
      const language = readersLanguage(languages);
      const words = translations[language];
      const base = lab.PageConfig.getBaseUrl();

      /** @type {WeakMap<object, Exercises>} */
      const guided = new WeakMap();
      app.commands.commandExecuted.connect((/** @type {unknown} */ _, /** @type {{id: string}} */ { id }) => {
        if (id === "notebook:run-all-cells") guided.get(app.shell.currentWidget)?.ranAll();
      });

      if (lite) {
        const keeper = { createNew: (/** @type {any} */ panel) => void keepEdits(panel.context) };
        for (const kind of ["Notebook", "Editor"]) app.docRegistry.addWidgetExtension(kind, keeper);
      }
      app.docRegistry.addWidgetExtension("Notebook", {
        /** @param {any} panel */
        createNew(panel) {
          showFallbacks(panel.content.rendermime, words.lost);
          if (lite) openLinksDirectly(panel.content.rendermime, (path) => addressOf(base, path));
          const name = panel.context.path.split("/").pop().replace(/-Copy\d+/, "");
          if (!names.includes(name)) return;

          const exercises = new Exercises(panel, lab.NotebookActions);
          const banner = new Banner(lab.Widget, panel, { ...words, language }, () => {
            panel.content.activate();
            exercises.run();
          });
          guided.set(panel, exercises);
          if (!originals.notebooks[name].live) return;
          if (lite) {
            sayWaking(banner, words);
            offerCleanCopy(base, panel.context, contents, banner, words);
          }
          const original = () => isOriginal(panel, name, contents, originals, languages);
          bringToLife(panel, exercises, banner, original, lite);
        },
      });
      await openInLanguage(lab.PageConfig, contents, names, language);
    },
  };
}

/** @param {Banner} banner @param {Words} words */
function sayWaking(banner, words) {
  banner.say(words.waking);
  setTimeout(() => {
    if (banner.sentence.textContent === words.waking) banner.say(words.slow);
  }, PATIENCE_MS);
}

/** @type {(base: string, context: any, contents: any, banner: Banner, words: Words) => Promise<void>} */
async function offerCleanCopy(base, context, contents, banner, words) {
  const original = await hiddenOriginal(base, context);
  if (!original) return;
  banner.addOffer(words.edited, words.clean_copy, async () => {
    location.assign(addressOf(base, await saveBeside(contents, context.path, original)));
  });
}

/**
 * Run the notebook if its code is ours, and otherwise leave that to the reader's press.
 * @param {any} panel
 * @param {Exercises} exercises
 * @param {Banner} banner
 * @param {() => Promise<boolean>} original
 * @param {boolean} lite
 */
async function bringToLife(panel, exercises, banner, original, lite) {
  exercises.onStart = () => banner.offerStart(false);
  panel.sessionContext.statusChanged.connect(
    (/** @type {unknown} */ _, /** @type {string} */ status) => {
      if (status.endsWith("restarting")) banner.offerStart(true);
    },
  );
  panel.sessionContext.kernelChanged.connect(
    (/** @type {unknown} */ _, /** @type {{oldValue: unknown}} */ { oldValue }) => {
      if (oldValue) banner.offerStart(true);
    },
  );
  await Promise.all([panel.context.ready, panel.sessionContext.ready]);
  // A kernel that cannot be asked, or a folder that cannot be read, still leaves the button.
  const alive = await exercises.rejoin(lite).catch(() => false);
  const ours = !alive && (await original().catch(() => false));
  if (exercises.started || panel.isDisposed) return;
  if (ours) await exercises.run();
  else banner.offerStart(!alive);
  exercises.markUnchanged();
}
