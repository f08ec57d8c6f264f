// Lets the tests see what the canvas shows.

import { send } from "./events";

const waiting: ((json: string) => void)[] = [];

/** Resolves in the next frame. src/window/browser/inspect.rs lists the fields. */
export async function inspect(): Promise<unknown> {
  send("Inspect");
  return JSON.parse(await new Promise<string>((resolve) => waiting.push(resolve)));
}

export function answerInspection(json: string): void {
  for (const resolve of waiting.splice(0)) {
    resolve(json);
  }
}
