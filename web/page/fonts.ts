// A page has no system fonts. The usual characters come at the start, and rarer ones when a text has them.

import { build } from "./build";
import { wake } from "./events";
import { type ChineseFamily, fetchOk } from "./program";

const loaded: { family: string; bytes: Uint8Array }[] = [];
const covered = { zh: new Set(build.covered.zh), "zh-TW": new Set(build.covered["zh-TW"]) };
/** The rare families that are still to be fetched. */
const unrequested = new Set([
  ...build.fontBlocks.map((block) => `block-${block}`),
  ...["Latin", ...build.fontScripts].map((script) => `script-${script}`),
  "emoji",
]);
const scripts = build.fontScripts.map((name) => ({ name, pattern: new RegExp(`\\p{Script=${name}}`, "u") }));
/** The Latin font also has phonetic signs, combining marks, Greek, Cyrillic and currency signs. */
const IN_LATIN_FONT = /[\u0180-\u052f\u1d00-\u1fff\u2070-\u20bf]/u;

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

function rareFamilyOf(character: string): string {
  if (/\p{Emoji}/u.test(character)) {
    return "emoji";
  }
  if (IN_LATIN_FONT.test(character)) {
    return "script-Latin";
  }
  const script = scripts.find(({ pattern }) => pattern.test(character));
  return script ? `script-${script.name}` : `block-${(character.codePointAt(0) ?? 0) >> 8}`;
}

/** A fetch that fails is tried again by the next call. */
async function loadRareFamily(family: string): Promise<void> {
  if (unrequested.delete(family)) {
    try {
      const files = family === "emoji" ? ["emoji.ttf"] : [`${family}-regular.otf`, `${family}-bold.otf`];
      const fonts = await Promise.all(files.map(fetchFont));
      loaded.push(...fonts.map((bytes) => ({ family, bytes })));
      wake();
    } catch {
      unrequested.add(family);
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
      void loadRareFamily(rareFamilyOf(character));
    }
  }
}

export function nextFontFamily(): string | undefined {
  return loaded[0]?.family;
}

export function takeFont(): Uint8Array | undefined {
  return loaded.shift()?.bytes;
}
