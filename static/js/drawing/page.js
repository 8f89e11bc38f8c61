// Draws Python's pages, from the changes that browser/changes.py sends. Elements survive, and so
// do their focus, presses and animations.

const SVG = "http://www.w3.org/2000/svg";

export const app = document.getElementById("app");

// The children that we gave each element. A browser's translator swaps ours for its own.
const ours = new WeakMap();

// The home screen that the build drew is taken over, not drawn again.
export const drawn = () => JSON.stringify(adopt(app));

function adopt(parent) {
  ours.set(parent, [...parent.childNodes]);
  return ours.get(parent).map((child) => {
    if (!child.localName) return child.data;
    const key = child.getAttribute("key") ?? "";
    child.removeAttribute("key");
    const attributes = [...child.attributes].map(({ name, value }) => [name, value]);
    return [child.localName, key, attributes, adopt(child)];
  });
}

function make(child, parent) {
  if (typeof child === "number") return ours.get(parent)[child];
  if (typeof child === "string") return document.createTextNode(child);
  if (!Array.isArray(child)) return update(ours.get(parent)[child.was], child);
  const [tag, , attributes, children] = child;
  const element = document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
  return update(element, { attributes, children });
}

function update(element, { attributes, children }) {
  for (const [name, value] of attributes) {
    // The content security policy forbids a style attribute, but not the property.
    if (name === "style") element.style.cssText = value ?? "";
    else if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  if (children) fill(element, children);
  if ("form" in element) updateField(element, new Map(attributes));
  return element;
}

export const TYPED = "[type='text'], [type='number'], textarea";

// What is being typed is never rewritten. Setting a value also stops it following the attribute.
export function showValue(field) {
  const typing = field === document.activeElement && field.matches(TYPED);
  if (!typing && field.matches(`${TYPED}, select, [type='range']`)) {
    field.value = field.getAttribute("value") ?? "";
  }
}

// A field that has been touched no longer follows its attributes.
function updateField(field, changed) {
  showValue(field);
  for (const name of ["checked", "selected"]) {
    if (changed.has(name)) field[name] = field.hasAttribute(name);
  }
}

function fill(parent, children) {
  const wanted = children.map((child) => make(child, parent));
  ours.set(parent, wanted);
  const there = [...parent.childNodes];
  if (there.length === 0) parent.append(...wanted);
  else if (there.length !== wanted.length || there.some((node, n) => node !== wanted[n])) {
    arrange(parent, there, wanted);
  }
}

// Moving an element restarts its animations, so the longest run that is in order stays put.
function arrange(parent, there, wanted) {
  const places = new Map(there.map((node, place) => [node, place]));
  const runs = []; // runs[n] ends the best run of n + 1 nodes
  for (const node of wanted.filter((node) => places.has(node))) {
    let n = runs.length;
    while (n > 0 && places.get(runs[n - 1].node) > places.get(node)) n -= 1;
    runs[n] = { node, before: runs[n - 1] };
  }
  for (const node of wanted) places.delete(node);
  for (const node of places.keys()) node.remove();
  let staying = runs.at(-1);
  wanted.reduceRight((following, node) => {
    if (node === staying?.node) staying = staying.before;
    else parent.insertBefore(node, following);
    return node;
  }, null);
}

function set(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function draw({ screen, nodes, flags, game, language, direction, clips }) {
  fill(app, nodes);
  app.classList.toggle(
    "text",
    [...app.children].some((child) => child.matches("[data-text]")),
  );
  set(document.body, "data-screen", screen);
  set(document.body, "data-game", game);
  set(document.body, "class", flags);
  set(document.documentElement, "lang", language);
  set(document.documentElement, "dir", direction);
  set(document.body, "data-clips", clips);
}
