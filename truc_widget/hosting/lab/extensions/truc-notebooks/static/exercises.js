// Runs a notebook's cells without moving the reader, and finds their widgets again after a reload.

import { writtenIn } from "./edits.js";
import { WIDGET_VIEW } from "./private.js";

/** @typedef {{index: number, depth: number}} Place */

const GLIMPSE = 60; // Pixels of a cell that must show for the browser to hold it still.

export class Exercises {
  /** Whether the whole notebook has been run since it was opened. */
  started = false;
  onStart = () => {};
  opened = "";
  /** @type {Place | null} */
  placeBeforeRun = null;

  /** @param {any} panel @param {any} actions JupyterLab's `NotebookActions`. */
  constructor(panel, actions) {
    this.panel = panel;
    this.actions = actions;
    panel.context.ready.then(() => {
      this.opened = this.written;
    });
    // Running empties the outputs at once, and the page shrinks under the reader.
    actions.executionScheduled.connect((/** @type {unknown} */ _, /** @type {any} */ run) => {
      if (run.notebook !== panel.content) return;
      this.placeBeforeRun ??= this.place;
      queueMicrotask(() => {
        this.placeBeforeRun = null;
      });
    }, panel);
    actions.executed.connect((/** @type {unknown} */ _, /** @type {any} */ run) => {
      if (run.notebook !== panel.content || run.cell.model.type !== "code") return;
      this.remember();
      // One cell run alone may fail for want of the others, and then the button is still needed.
      if (widgetsIn(run.cell.model.outputs.toJSON()).length) this.onStart();
    }, panel);
  }

  /** @returns {any[]} */
  get cells() {
    return this.panel.content.widgets.filter((/** @type {any} */ c) => c.model.type === "code");
  }

  get written() {
    return writtenIn(this.panel.model);
  }

  get storageKey() {
    return `truc-notebooks:${this.panel.context.path}`;
  }

  async run() {
    const { content: notebook, sessionContext } = this.panel;
    // Left to start a kernel itself, JupyterLab runs the first cell and skips the rest.
    if (sessionContext.hasNoKernel) await sessionContext.startKernel();
    this.onStart();
    const done = this.actions.runCells(notebook, notebook.widgets, sessionContext);
    this.ranAll();
    return done;
  }

  /** The first cell that starts in sight, and how far down. @returns {Place} */
  get place() {
    const { widgets, outerNode } = this.panel.content;
    const depths = widgets.map((/** @type {any} */ cell) => depthOf(cell, outerNode));
    const found = depths.findIndex((/** @type {number} */ depth) => depth > -1);
    const index = found < 0 ? depths.length - 1 : found;
    return { index, depth: Math.min(depths[index], outerNode.clientHeight - GLIMPSE) };
  }

  /** JupyterLab is about to scroll to the selected cell, which after Run All is past every answer. */
  ranAll() {
    this.started = true;
    const notebook = this.panel.content;
    const { index, depth } = this.placeBeforeRun ?? this.place;
    const restore = () => notebook.outerNode.scrollBy(0, depthOf(notebook.widgets[index], notebook.outerNode) - depth);
    notebook.activeCellIndex = index; // The browser holds this cell still while the outputs above it grow back.
    notebook.scrollToItem(index, "start").then(restore, () => {}); // The reader may scroll first.
  }

  /** Note which widgets are shown, since the file may not be saved before a reload. */
  remember() {
    const outputs = this.cells.map(({ model }) => [model.id, model.outputs.toJSON()]);
    const shown = outputs.filter(([, each]) => widgetsIn(each).length);
    sessionStorage.setItem(this.storageKey, JSON.stringify(Object.fromEntries(shown)));
  }

  /**
   * Show the widgets that the kernel still has, with their games. Says whether there are any.
   * @param {boolean} lite Whether this is JupyterLite.
   */
  async rejoin(lite) {
    const { kernel } = this.panel.sessionContext.session;
    await kernel.info;
    if (lite) return false; // Its kernels end with their page, and never answer this question.
    const { comms } = (await kernel.requestCommInfo({ target_name: "jupyter.widget" })).content;
    const alive = (/** @type {any[]} */ outputs) => widgetsIn(outputs).some((id) => id in comms);
    const unsaved = JSON.parse(sessionStorage.getItem(this.storageKey) ?? "{}");
    for (const { model } of this.cells) {
      if (this.started || !alive(unsaved[model.id] ?? [])) continue;
      if (widgetsIn(model.outputs.toJSON()).join() === widgetsIn(unsaved[model.id]).join()) continue;
      model.trusted = true;
      model.outputs.fromJSON(unsaved[model.id]);
    }
    return this.cells.some(({ model }) => model.trusted && alive(model.outputs.toJSON()));
  }

  /** If the reader has written nothing, the file need not be saved, nor leaving questioned. */
  markUnchanged() {
    if (!this.panel.isDisposed && this.written === this.opened) this.panel.model.dirty = false;
  }
}

/** How far below the top of the view a cell starts. @param {any} cell @param {Element} view */
function depthOf(cell, view) {
  return cell.node.getBoundingClientRect().top - view.getBoundingClientRect().top;
}

/** @param {any[]} outputs @returns {string[]} */
function widgetsIn(outputs) {
  return outputs.map((output) => output.data?.[WIDGET_VIEW]?.model_id).filter(Boolean);
}
