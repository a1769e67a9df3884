// anywidget loads one module from a blob, where relative imports cannot work.
// So each source becomes a blob of its own, with its imports pointed at the others.

/**
 * @param {Record<string, string>} sources by file name
 * @param {string} deck the SVG sprite of the cards
 */
export async function load(sources, deck) {
  /** @type {Map<string, string>} */
  const addresses = new Map();

  /** @type {(name: string) => string} */
  const link = (name) => {
    let address = addresses.get(name);
    if (!address) {
      const code = sources[name].replace(
        /(?<=^(?:import |\}).*from ")\.\/([\w-]+\.js)(?=";$)/gm,
        (_, needed) => link(needed),
      );
      address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
      addresses.set(name, address);
    }
    return address;
  };

  const { mount } = await import(link("main.js"));
  for (const address of addresses.values()) URL.revokeObjectURL(address);
  if (!document.getElementById("truc-card-back")) {
    const holder = document.createElement("div");
    holder.style.cssText = "position:absolute;width:0;height:0;overflow:hidden";
    holder.innerHTML = deck;
    document.body.append(holder);
  }
  return { render: mount };
}
