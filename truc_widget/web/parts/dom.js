// Describe elements, then update the page in place, so that focus and animations survive.
// Strings only ever become text nodes.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {{tag: string, attributes: Attributes, children: (Shape | string)[]}} Shape */
/** @typedef {Shape | string | number | false | null | undefined} Part */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Shape>} */
const drawn = new WeakMap();

/**
 * @param {string} selector a tag and its classes, as in "div.truc-hand"
 * @param {Attributes} attributes `key` tells siblings apart
 * @param {(Part | Part[])[]} parts
 * @returns {Shape}
 */
export function h(selector, attributes = {}, ...parts) {
  const [tag, ...classes] = selector.split(".");
  if (attributes.class) classes.push(String(attributes.class));
  /** @type {Attributes} */
  const all = { key: selector, ...attributes, class: classes.join(" ") || null };
  return { tag, attributes: all, children: gather(parts, []) };
}

/** @type {(parts: (Part | Part[])[], children: Shape["children"]) => Shape["children"]} */
function gather(parts, children) {
  for (const part of parts) {
    if (Array.isArray(part)) gather(part, children);
    else if (typeof part === "number") children.push(String(part));
    else if (part) children.push(part);
  }
  return children;
}

/**
 * Make an element match a shape.
 * @param {Element} element
 * @param {Shape} shape
 */
export function patch(element, shape) {
  const before = drawn.get(element)?.attributes ?? {};
  for (const name in before) if (!(name in shape.attributes)) element.removeAttribute(name);
  for (const name in shape.attributes) {
    const value = shape.attributes[name];
    if (name === "key" || value === before[name]) continue;
    if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
    else if (name in before) element.removeAttribute(name);
  }
  drawn.set(element, shape);

  /** @type {ChildNode[]} */
  const spare = []; // Walking is quicker than copying `childNodes`.
  for (let node = element.firstChild; node; node = node.nextSibling) spare.push(node);
  const nodes = shape.children.map((child) => {
    const place = spare.findIndex((node) => fits(node, child));
    return place < 0 ? create(child, element) : spare.splice(place, 1)[0];
  });
  for (const node of spare) node.remove();
  let there = element.firstChild;
  nodes.forEach((node, place) => {
    const child = shape.children[place];
    if (typeof child !== "string") patch(/** @type {Element} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (there === node) there = node.nextSibling;
    else element.insertBefore(node, there);
  });
}

/** @type {(node: Node, child: Shape | string) => boolean} */
function fits(node, child) {
  if (typeof child === "string") return node.nodeType === Node.TEXT_NODE;
  const shape = drawn.get(node);
  return shape?.tag === child.tag && shape.attributes.key === child.attributes.key;
}

/** @type {(child: Shape | string, parent: Element) => ChildNode} */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const svg = child.tag === "svg" || parent.namespaceURI === SVG;
  return svg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}
