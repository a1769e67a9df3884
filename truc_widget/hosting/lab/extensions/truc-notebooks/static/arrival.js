// Leads a reader who arrives at an English guided notebook to the same one in their language.

const LED = "truc-notebooks:led";

/**
 * Only on arrival, so that whoever then chooses English keeps it through a reload.
 * @param {any} PageConfig JupyterLab's, from which it learns what to open.
 * @param {any} contents Its access to files.
 * @param {string[]} names of the guided notebooks
 * @param {string} language
 */
export async function openInLanguage(PageConfig, contents, names, language) {
  const arriving = !sessionStorage.getItem(LED);
  sessionStorage.setItem(LED, "yes");
  const path = PageConfig.getOption("treePath").split("/");
  const name = path.pop();
  if (!arriving || !names.includes(name)) return;
  try {
    const files = (await contents.get(path.join("/"))).content;
    if (!files.some((/** @type {any} */ file) => file.name === language)) return;
    const translated = await contents.get([...path, language, name].join("/"), { content: false });
    PageConfig.setOption("treePath", translated.path);
  } catch {
    // The reader has moved it, and gets the one that the link names.
  }
}
