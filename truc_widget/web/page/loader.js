// anywidget loads one module from a blob, where relative imports cannot work.
// So each source becomes a blob of its own, with its imports pointed at the others.
// All that waits until `render`: anywidget gives a module only two seconds to load.

/**
 * @param {Record<string, string>} sources by path
 * @param {string} deck the SVG sprite of the cards
 */
export function widget(sources, deck) {
  /** @type {Promise<typeof import("./main.js")> | undefined} */
  let loading;
  return {
    /** @param {{model: import("./widget.js").Model, el: HTMLElement}} context */
    async render({ model, el }) {
      loading = loading || load(sources);
      try {
        const { connect, mount } = await loading;
        return mount(await connect(model), el, deck);
      } catch (error) {
        el.textContent = JSON.parse(model.get("scene")).labels.cannot_draw;
        throw error;
      }
    },
    /**
     * For a page of our own, which has made its connection while this script was on its way.
     * @type {(connection: import("./connection.js").Connection, el: HTMLElement, ahead?: import("./main.js").Ahead) => Promise<unknown>}
     */
    mount: async (connection, el, ahead) => (await load(sources)).mount(connection, el, deck, ahead),
  };
}

/** @param {Record<string, string>} sources */
async function load(sources) {
  /** @type {Map<string, string>} */
  const addresses = new Map();

  /** @type {(name: string) => string} */
  const link = (name) => {
    let address = addresses.get(name);
    if (!address) {
      const code = sources[name].replace(
        /^((?:import |\}).*from ")(\.[\w./-]+\.js)";$/gm,
        (_, start, needed) => `${start}${link(new URL(needed, `file:///${name}`).pathname.slice(1))}";`,
      );
      address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
      addresses.set(name, address);
    }
    return address;
  };

  const main = await import(link("page/main.js"));
  for (const address of addresses.values()) URL.revokeObjectURL(address);
  return main;
}
