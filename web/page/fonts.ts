// A page has no system fonts. The usual characters come at the start, and rarer ones when a text has them.

import { build } from "./build";
import { wake } from "./events";
import { fetchOk } from "./program";

const loaded: { family: string; bytes: Uint8Array }[] = [];
const covered = new Set(build.covered);
const unrequested = new Set(build.fontBlocks);

async function fetchFont(file: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchOk(`fonts/${file}`)).arrayBuffer());
}

export async function loadUsualFonts(): Promise<void> {
  const fonts = build.fonts.map(async ({ family, file }) => ({ family, bytes: await fetchFont(file) }));
  loaded.push(...(await Promise.all(fonts)));
}

export function requireGlyphs(text: string): void {
  for (const character of text) {
    const block = (character.codePointAt(0) ?? 0) >> 8;
    if (character > "~" && !covered.has(character) && unrequested.delete(block)) {
      const add = (bytes: Uint8Array): void => {
        loaded.push({ family: `block-${block}`, bytes });
        wake();
      };
      fetchFont(`block-${block}.otf`).then(add, () => unrequested.add(block));
    }
  }
}

export function nextFontFamily(): string | undefined {
  return loaded[0]?.family;
}

export function takeFont(): Uint8Array | undefined {
  return loaded.shift()?.bytes;
}
