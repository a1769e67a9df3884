// JupyterLite keeps one copy of a notebook for all who share a browser. This gives another.

import { writtenIn } from "./edits.js";

/** Where JupyterLite opens a notebook. @param {string} base Its address. @param {string} path */
export function addressOf(base, path) {
  return `${base}notebooks/index.html?path=${encodeURIComponent(path)}`;
}

/**
 * The site's own notebook, if the one that is open reads otherwise.
 * @param {string} base
 * @param {any} context
 * @returns {Promise<object | null>}
 */
export async function hiddenOriginal(base, context) {
  await context.ready;
  const opened = writtenIn(context.model);
  const reply = await fetch(`${base}files/${context.path.split("/").map(encodeURIComponent).join("/")}`);
  if (!reply.ok) return null; // The reader made this one.
  const notebook = await reply.json();
  const published = notebook.cells.map((/** @type {any} */ cell) => [cell.cell_type, cell.source]);
  return JSON.stringify(published) === opened ? null : notebook;
}

/**
 * Under a new name, so that nobody's work is lost. Gives its path.
 * @param {any} contents JupyterLab's access to files.
 * @param {string} path
 * @param {object} notebook
 */
export async function saveBeside(contents, path, notebook) {
  const folder = await contents.get(path.split("/").slice(0, -1).join("/"), { content: true });
  const taken = folder.content.map((/** @type {any} */ file) => file.path);
  const numbered = (/** @type {number} */ number) => path.replace(/\.ipynb$/, `-Copy${number}.ipynb`);
  let number = 1;
  while (taken.includes(numbered(number))) number += 1;
  await contents.save(numbered(number), { type: "notebook", format: "json", content: notebook });
  return numbered(number);
}
