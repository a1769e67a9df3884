// All that the extension takes from beneath JupyterLab's public interface, and why, but for the
// container in entry.js. If it stops working, a reopened notebook shows ipywidgets' own error and
// still runs, and `tests/browser/test_guided_notebooks.py` fails.

export const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

/**
 * Where ipywidgets finds no widget, show the picture that was saved with it, and leave the file as
 * it is. A renderer of our own would not do: ipywidgets puts its own back in each notebook.
 * @param {any} rendermime A notebook's own registry of renderers.
 * @param {string} otherwise What to say for a widget that was saved with none.
 */
export function showFallbacks(rendermime, otherwise) {
  const create = rendermime.createRenderer.bind(rendermime);
  rendermime.createRenderer = (/** @type {string} */ type) => {
    const renderer = create(type);
    if (type !== WIDGET_VIEW) return renderer;
    const render = renderer.renderModel.bind(renderer);
    renderer.renderModel = async (/** @type {any} */ output) => {
      await render(output);
      // A renderer takes this class only when it has failed, and shows an error in a widget's place.
      if (!renderer.node.classList.contains("jupyter-widgets") || renderer.node.children.length) return;
      if ("text/html" in output.data) {
        const picture = create("text/html");
        await picture.renderModel(output);
        return renderer.node.replaceChildren(picture.node);
      }
      const sentence = document.createElement("em");
      sentence.textContent = otherwise;
      renderer.node.replaceChildren(sentence);
    };
    return renderer;
  };
}

/**
 * JupyterLite sends a link to its list of files, which is left to open the notebook in a pop-up.
 * A link to any other file works as it is.
 * @param {any} rendermime
 * @param {(path: string) => string} addressOf
 */
export function openLinksDirectly(rendermime, addressOf) {
  rendermime.linkHandler = {
    /** @param {HTMLElement} link @param {string} path */
    handleLink(link, path) {
      if (!path.endsWith(".ipynb")) return;
      link.addEventListener("click", (event) => {
        event.preventDefault();
        window.open(addressOf(path), "_blank", "noopener");
      });
    },
  };
}
