// Runs a notebook's cells without moving the reader, and finds their widgets again after a reload.

import { WIDGET_VIEW } from "./private.js";

export class Exercises {
  /** Whether the whole notebook has been run since it was opened. */
  started = false;
  onStart = () => {};
  opened = "";

  /** @param {any} panel @param {any} actions JupyterLab's `NotebookActions`. */
  constructor(panel, actions) {
    this.panel = panel;
    this.actions = actions;
    panel.context.ready.then(() => {
      this.opened = this.written;
    });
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
    const cells = [...this.panel.model.cells];
    return JSON.stringify(cells.map((cell) => [cell.type, cell.sharedModel.getSource()]));
  }

  get storageKey() {
    return `truc-notebooks:${this.panel.context.path}`;
  }

  run() {
    const { content: notebook, sessionContext } = this.panel;
    const done = this.actions.runCells(notebook, notebook.widgets, sessionContext);
    this.ranAll();
    return done;
  }

  /** JupyterLab is about to scroll to the selected cell, which after Run All is past every answer. */
  ranAll() {
    this.started = true;
    this.onStart();
    const notebook = this.panel.content;
    const { top } = notebook.node.getBoundingClientRect();
    const reading = notebook.widgets.findIndex((/** @type {any} */ cell) => cell.node.getBoundingClientRect().bottom > top);
    notebook.activeCellIndex = reading;
    notebook.scrollToItem(reading, "start").catch(() => {}); // The reader may scroll first.
  }

  /** Note which widgets are shown, since the file may not be saved before a reload. */
  remember() {
    const outputs = this.cells.map(({ model }) => [model.id, model.outputs.toJSON()]);
    const shown = outputs.filter(([, each]) => widgetsIn(each).length);
    sessionStorage.setItem(this.storageKey, JSON.stringify(Object.fromEntries(shown)));
  }

  /** Show the widgets that the kernel still has, with their games. Says whether there are any. */
  async rejoin() {
    const { kernel } = this.panel.sessionContext.session;
    await kernel.info;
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

/** @param {any[]} outputs @returns {string[]} */
function widgetsIn(outputs) {
  return outputs.map((output) => output.data?.[WIDGET_VIEW]?.model_id).filter(Boolean);
}
