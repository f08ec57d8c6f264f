// What the page tells the program. `PageEvent` in src/window/browser/events.rs is the other end.

export type PageEvent =
  | "Back"
  | "Hidden"
  | "FullScreenEnded"
  | "CopyFailed"
  | "Inspect"
  | { Link: string }
  | { Pasted: string | null }
  | { File: string | null }
  | { PhotosAdded: { folder: string; skipped: string[] } }
  | { Storage: "Full" | "Refused" | "Working" }
  | { Element: { id: string; action: "Click" } }
  | { Field: { id: string; change: "Focused" | { Text: string } | { Key: string } } };

const queue: PageEvent[] = [];
let wakeProgram = (): void => {};

export function setWaker(waker: () => void): void {
  wakeProgram = waker;
}

/** The program may be in the middle of a frame, so it is woken afterwards. */
export function wake(): void {
  queueMicrotask(wakeProgram);
}

export function send(event: PageEvent): void {
  queue.push(event);
  wake();
}

export function takeEvents(): string | undefined {
  return queue.length > 0 ? JSON.stringify(queue.splice(0)) : undefined;
}

let timer = 0;

/** Replaces any earlier request. */
export function wakeIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(wake, milliseconds);
}
