// A screen reader cannot look into a canvas, so the screen is repeated as its fallback content.
// The canvas keeps the focus and the keys, and points at the current element.

import { element } from "./cover";
import { send } from "./events";

/** `PageElement` in src/window/browser/accessibility.rs is the other end. */
interface Element {
  id: string;
  role: string;
  name: string;
  description: string;
  value: string | null;
  is_checked: boolean | null;
  is_disabled: boolean;
  has_focus: boolean;
}

/** A screen reader may still be reading an announcement when the next one comes. */
const KEPT_ANNOUNCEMENTS = 5;

const nodes = new Map<string, HTMLElement>();

function createNode(id: string): HTMLElement {
  const node = document.createElement("div");
  node.id = `element-${id}`;
  node.onclick = () => send({ Element: { id, action: "Click" } });
  // A screen reader's click comes with pointer events, which the canvas would take for a press on the board.
  node.onpointerdown = node.onpointerup = (event) => event.stopPropagation();
  nodes.set(id, node);
  return node;
}

function setAttribute(node: HTMLElement, name: string, value: string | boolean | null): void {
  if (value === null || value === "") {
    node.removeAttribute(name);
  } else if (node.getAttribute(name) !== String(value)) {
    node.setAttribute(name, String(value));
  }
}

function update(node: HTMLElement, described: Element): void {
  const isText = ["paragraph", "heading"].includes(described.role);
  if (isText && node.textContent !== described.name) {
    node.textContent = described.name;
  }
  setAttribute(node, "role", described.role);
  setAttribute(node, "aria-label", isText ? null : described.name);
  setAttribute(node, "aria-description", described.description);
  setAttribute(node, "aria-valuetext", described.value);
  setAttribute(node, described.role === "tab" ? "aria-selected" : "aria-checked", described.is_checked);
  setAttribute(node, "aria-disabled", described.is_disabled || null);
}

export function describeScreen(json: string): void {
  const elements: Element[] = JSON.parse(json);
  const canvas = element("canvas");
  const ids = new Set(elements.map(({ id }) => id));
  for (const [id, node] of nodes) {
    if (!ids.has(id)) {
      nodes.delete(id);
      node.remove();
    }
  }
  let focused: string | null = null;
  for (const [index, described] of elements.entries()) {
    const node = nodes.get(described.id) ?? createNode(described.id);
    update(node, described);
    if (canvas.children[index] !== node) {
      canvas.insertBefore(node, canvas.children[index] ?? null);
    }
    if (described.has_focus) {
      focused = node.id;
    }
  }
  setAttribute(canvas, "aria-activedescendant", focused);
}

/** Each is a new node, so that the same words are spoken again. */
export function announce(text: string): void {
  const region = element("announcements");
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > KEPT_ANNOUNCEMENTS) {
    region.firstElementChild?.remove();
  }
}
