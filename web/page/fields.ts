// A canvas has no input method and raises no keyboard on a phone, so a real input lies over each text field.

import { element } from "./cover";
import { send } from "./events";

/** All lengths are in CSS pixels. `Field` in src/window/browser/fields.rs is the other end. */
interface Field {
  id: string;
  name: string;
  label: string;
  area: [left: number, top: number, width: number, height: number];
  /** How much a scrolled page hides of its top and its bottom. */
  hidden: [top: number, bottom: number];
  font_size: number;
  limit: number;
  /** This is null while the program has only the text that the input gave it. */
  text: string | null;
  has_focus: boolean;
}

const FORWARDED_KEYS = ["Enter", "Tab", "Escape", "ArrowUp", "ArrowDown"];
/** Safari ends a composition before it reports the key that ended it, and marks that key by this code. */
const COMPOSING_KEY_CODE = 229;

const inputs = new Map<string, HTMLInputElement>();

function createInput(id: string): HTMLInputElement {
  const input = document.createElement("input");
  input.autocomplete = "off";
  input.autocapitalize = "off";
  input.spellcheck = false;
  input.enterKeyHint = "done";
  input.onfocus = () => send({ Field: { id, change: "Focused" } });
  const sendText = (): void => send({ Field: { id, change: { Text: input.value } } });
  input.addEventListener("input", (event) => (event as InputEvent).isComposing || sendText());
  input.addEventListener("compositionend", sendText);
  input.onkeydown = (event) => {
    if (FORWARDED_KEYS.includes(event.key) && !event.isComposing && event.keyCode !== COMPOSING_KEY_CODE) {
      event.preventDefault();
      send({ Field: { id, change: { Key: event.shiftKey && event.key === "Tab" ? "ShiftTab" : event.key } } });
    }
  };
  element("stage").append(input);
  inputs.set(id, input);
  return input;
}

/** By touch the keyboard opens only when the player taps a field, since it would cover half of the screen. */
export function showFields(json: string, isTouch: boolean): void {
  const fields: Field[] = JSON.parse(json);
  let focused: HTMLElement = element("canvas");
  for (const field of fields) {
    const input = inputs.get(field.id) ?? createInput(field.id);
    const [left, top, width, height] = field.area.map((length) => `${length}px`);
    const clipPath = `inset(${field.hidden[0]}px 0 ${field.hidden[1]}px 0)`;
    Object.assign(input.style, { left, top, width, height, clipPath, fontSize: `${field.font_size}px` });
    input.name = field.name;
    input.setAttribute("aria-label", field.label);
    input.maxLength = field.limit;
    if (field.text !== null) {
      input.value = field.text;
    }
    if (field.has_focus && (!isTouch || document.activeElement === input)) {
      focused = input;
    }
  }
  if (document.activeElement !== focused) {
    // Moving the focus calls the program's own listeners, which must wait until this frame is over.
    queueMicrotask(() => {
      focused.focus({ preventScroll: true });
      if (focused instanceof HTMLInputElement) {
        focused.select();
      }
    });
  }
  for (const [id, input] of inputs) {
    if (!fields.some((field) => field.id === id)) {
      inputs.delete(id);
      queueMicrotask(() => input.remove());
    }
  }
}
