// Whether a notebook would run only code that came from us.

/**
 * @typedef {object} Originals Fingerprints of our code in each release: see `docs/refresh_notebooks.py`.
 * @property {Record<string, {live: boolean, code: string[]}>} notebooks
 * @property {Record<string, string[]>} modules
 */

// Under `truc lab` and on Binder. A folder from elsewhere could hold modules that Jupyter hides.
const OUR_FOLDERS = ["", "notebooks"];
// No import statement can name such a folder, as a teacher's `my-site`. With a dot it could be a
// package's metadata, and with an underscore `_sysconfigdata__linux_x86_64-linux-gnu`, which Python loads.
const HYPHENATED = /^[a-z\d]+(-[a-z\d]+)+$/i;

/**
 * A kernel imports from its notebook's folder, so whatever could be a module there counts too.
 * @param {any} panel
 * @param {string} name
 * @param {any} contents JupyterLab's access to files.
 * @param {Originals} originals
 * @param {string[]} languages Each has a folder, whose name nothing of ours imports.
 */
export async function isOriginal(panel, name, contents, { notebooks, modules }, languages) {
  const steps = panel.context.path.split("/").slice(0, -1);
  const folder = steps.join("/");
  if (languages.includes(steps[steps.length - 1])) steps.pop();
  if (!OUR_FOLDERS.includes(steps.join("/"))) return false;
  for (const file of (await contents.get(folder, { content: true })).content) {
    const isHarmless = languages.includes(file.name) || HYPHENATED.test(file.name);
    if (file.type === "directory" && !isHarmless) return false;
    if (!/\.pyw?$/i.test(file.name)) continue;
    const { content } = await contents.get(file.path, { content: true, format: "text" });
    if (!modules[file.name]?.includes(await fingerprint([content]))) return false;
  }
  const cells = [...panel.model.cells].filter((cell) => cell.type === "code");
  const code = await fingerprint(cells.map((cell) => cell.sharedModel.getSource()));
  return notebooks[name].code.includes(code);
}

/** @param {string[]} sources */
async function fingerprint(sources) {
  const text = sources.filter(Boolean).join("\0").replaceAll("\r\n", "\n");
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
