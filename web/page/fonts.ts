// A page has no system fonts. The usual characters come at the start, and rarer ones when a text has them.

import { build } from "./build";
import { wake } from "./events";
import { type ChineseFamily, fetchOk } from "./program";

const loaded: { family: string; bytes: Uint8Array }[] = [];
const covered = { zh: new Set(build.covered.zh), "zh-TW": new Set(build.covered["zh-TW"]) };
const unrequested = new Set([...build.fontBlocks.map((block) => `block-${block}.otf`), "emoji.ttf"]);

async function fetchFont(file: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchOk(`fonts/${file}`)).arrayBuffer());
}

async function loadFamily(wanted: string): Promise<void> {
  const faces = build.fonts.filter(({ family }) => family === wanted);
  const fonts = faces.map(async ({ family, file }) => ({ family, bytes: await fetchFont(file) }));
  loaded.push(...(await Promise.all(fonts)));
}

function chineseFamilyFor(language: string): ChineseFamily {
  return /^zh-(tw|hk|mo|hant)/i.test(language) ? "zh-TW" : "zh";
}

let chineseFamily = chineseFamilyFor(navigator.language);
const chineseLoads = new Map<ChineseFamily, Promise<void>>();

/** A fetch that fails is tried again by the next call. */
export function loadChinese(): Promise<void> {
  const family = chineseFamily;
  const load = chineseLoads.get(family) ?? loadFamily(family).catch(() => void chineseLoads.delete(family));
  chineseLoads.set(family, load);
  return load;
}

/** The menu waits for the Chinese font only where it is likely to be in Chinese. */
export async function loadFontsOfMenu(): Promise<void> {
  const isChinese = navigator.language.toLowerCase().startsWith("zh");
  await Promise.all([loadFamily("latin"), isChinese ? loadChinese() : undefined]);
}

/** The family is named after the file. A fetch that fails is tried again by the next call. */
async function loadRareFont(file: string): Promise<void> {
  if (unrequested.delete(file)) {
    try {
      // It has no bold face, so it must come after the usual fonts.
      await loadChinese();
      loaded.push({ family: file, bytes: await fetchFont(file) });
      wake();
    } catch {
      unrequested.add(file);
    }
  }
}

export function requireGlyphs(text: string, language: string): void {
  chineseFamily = chineseFamilyFor(language);
  if (!chineseLoads.has(chineseFamily) && /\p{Script=Han}/u.test(text)) {
    void loadChinese().then(wake);
  }
  for (const character of text) {
    if (character > "~" && !covered[chineseFamily].has(character)) {
      const block = (character.codePointAt(0) ?? 0) >> 8;
      const isEmoji = /\p{Emoji}/u.test(character);
      void loadRareFont(isEmoji ? "emoji.ttf" : `block-${block}.otf`);
    }
  }
}

export function nextFontFamily(): string | undefined {
  return loaded[0]?.family;
}

export function takeFont(): Uint8Array | undefined {
  return loaded.shift()?.bytes;
}
