// @ts-check
// Copies a fresh page over the live one, and moves nothing that the user holds. General morphing
// libraries rewrite selected text and move the nodes that hold it, and either ends the selection.

/** Whether the last patch brought everything up to date. */
let complete = true;

/** @param {Node} node */
function isSelected(node) {
  const selection = getSelection();
  return selection !== null && !selection.isCollapsed && selection.containsNode(node, true);
}

/** @param {Node} node */
function isHeld(node) {
  return isSelected(node) || node.contains(document.activeElement);
}

/**
 * Names each child: by its id or data-key, else by its place among those of the same sort.
 * @param {Element} parent
 */
function childrenByKey(parent) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return new Map([...parent.childNodes].map((child) => {
    const name = `${child.nodeName} ${child instanceof Element ? child.id || (child.getAttribute("data-key") ?? "") : ""}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return [`${seen.get(name)} ${name}`, child];
  }));
}

/**
 * @param {Node} node
 * @param {Node} wanted
 */
function patch(node, wanted) {
  if (node instanceof Element && wanted instanceof Element) {
    // A noscript is parsed differently in a fetched page. The filter is the user's.
    if (node.isEqualNode(wanted) || node.id === "filter" || node.localName === "noscript") return;
    patchAttributes(node, wanted);
    patchChildren(node, wanted);
  } else if (node.nodeValue !== wanted.nodeValue) {
    if (isSelected(node)) complete = false;
    else node.nodeValue = wanted.nodeValue;
  }
}

/**
 * @param {Element} node
 * @param {Element} wanted
 */
function patchAttributes(node, wanted) {
  // Whether a panel is open is the user's choice, once they have made one.
  if (node.hasAttribute("data-toggled")) return;
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

/**
 * Moving a node drops its focus and selection, so the others are moved around the held ones.
 * @param {Element} parent
 * @param {Element} wanted
 */
function patchChildren(parent, wanted) {
  const have = childrenByKey(parent);
  const want = childrenByKey(wanted);
  for (const [key, child] of have) {
    if (want.has(key)) continue;
    if (isSelected(child)) complete = false;
    else child.remove();
  }
  /** @type {ChildNode | null} */
  let previous = null;
  for (const [key, fresh] of want) {
    const old = have.get(key);
    if (old) patch(old, fresh);
    const child = old ?? fresh;
    /** @type {ChildNode | null} */
    const place = previous ? previous.nextSibling : parent.firstChild;
    if (child !== place && !(old && isHeld(old))) parent.insertBefore(child, place);
    previous = child;
  }
}

/** The rows and cards whose place on the screen should not change: a held one, else those in view. */
function landmarks() {
  const all = [...document.querySelectorAll(".objects > li, article, .tiles, .history > li")];
  const inView = all.filter((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  const held = inView.find(isHeld);
  // At the top of the page, new trouble must come into view.
  return held ? [held] : scrollY > 0 ? inView : [];
}

/**
 * Returns false if some selected text was left as it was.
 * @param {Element} live
 * @param {Element} fresh
 */
export function patchPage(live, fresh) {
  const before = landmarks().map((element) => ({ element, top: element.getBoundingClientRect().top }));
  complete = true;
  patch(live, fresh);
  // The median ignores a row that has left for another part of the list.
  const shifts = before.filter(({ element }) => element.isConnected)
    .map(({ element, top }) => element.getBoundingClientRect().top - top)
    .sort((a, b) => a - b);
  const shift = shifts[shifts.length >> 1];
  if (shift) scrollBy(0, shift);
  return complete;
}

document.addEventListener("click", (event) => {
  if (event.target instanceof Element) event.target.closest("summary")?.parentElement?.setAttribute("data-toggled", "");
});
