// Cuts the site's fonts from Debian's Noto packages.

import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";

import type { Build, ChineseFamily } from "../page/program";
import { root, target } from "./paths";

interface Face {
  file: string;
  index: string;
}

const STYLES = ["Regular", "Bold"];
const LATIN = "Noto Sans";
const CHINESE = "Noto Sans CJK SC";
const TRADITIONAL_CHINESE = "Noto Sans CJK TC";
const EMOJI = "Noto Color Emoji";
/** Noto Sans has a font for each of these, named as Unicode names the script. */
const SCRIPTS = [
  "Arabic",
  "Armenian",
  "Bengali",
  "Devanagari",
  "Ethiopic",
  "Georgian",
  "Gujarati",
  "Gurmukhi",
  "Hebrew",
  "Kannada",
  "Khmer",
  "Lao",
  "Malayalam",
  "Myanmar",
  "Sinhala",
  "Tamil",
  "Telugu",
  "Thai",
];

function findFace(family: string, style: string): Face {
  const found = execFileSync("fc-list", ["--format=%{file}\t%{index}\n", `${family}:style=${style}`]).toString();
  const [file, index] = found.split("\n")[0]?.split("\t") ?? [];
  if (!file || !index) {
    throw new Error(`The font ${family} ${style} is not installed.`);
  }
  return { file, index };
}

function charactersOf({ file, index }: Face): Set<number> {
  const characters = new Set<number>();
  for (const range of execFileSync("fc-query", ["-i", index, "--format=%{charset}", file]).toString().split(" ")) {
    const [first = 0, last = first] = range.split("-").map((digits) => parseInt(digits, 16));
    for (let character = first; character <= last; character++) {
      characters.add(character);
    }
  }
  return characters;
}

function cut(face: Face, characters: number[], output: string, features = "kern,liga,mark,ccmp"): void {
  const unicodes = characters.map((character) => character.toString(16)).join(",");
  const options = ["--no-hinting", `--layout-features=${features}`, `--face-index=${face.index}`];
  execFileSync("hb-subset", [...options, `--unicodes=${unicodes}`, `--output-file=${output}`, face.file]);
}

/** Every character of the program's own text outside one language, and the letters of Western European names. */
function usualCharacters(leftOut: ChineseFamily): number[] {
  let text = "";
  for (const [folder, ending] of [
    ["assets/locales", ".ftl"] as const,
    ["assets/link/words", ".csv"] as const,
    ["src", ".rs"] as const,
  ]) {
    const names = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
    for (const name of names.filter((name) => name.endsWith(ending) && !name.startsWith(`${leftOut}/`))) {
      text += readFileSync(join(root, folder, name), "utf8");
    }
  }
  const latin = Array.from({ length: 0x160 }, (_, index) => 0x20 + index);
  return [...new Set([...latin, ...Array.from(text, (character) => character.codePointAt(0) ?? 0)])];
}

/** The blocks do not depend on the program's text, so they are cut once and kept beside the build. */
function cutBlocks(blocks: number[], folder: string): void {
  const kept = join(target, "web-font-blocks");
  if (!existsSync(kept)) {
    mkdirSync(`${kept}.partial`, { recursive: true });
    for (const style of STYLES) {
      const face = findFace(CHINESE, style);
      for (const block of blocks) {
        const characters = Array.from({ length: 256 }, (_, index) => block * 256 + index);
        cut(face, characters, join(`${kept}.partial`, `block-${block}-${style.toLowerCase()}.otf`));
      }
    }
    renameSync(`${kept}.partial`, kept);
  }
  cpSync(kept, folder, { recursive: true });
}

/** A script's font stays in one piece, since its letters join and its marks sit on them. */
function cutScripts(folder: string): void {
  for (const script of ["Latin", ...SCRIPTS]) {
    for (const style of STYLES) {
      const face = findFace(script === "Latin" ? LATIN : `${LATIN} ${script}`, style);
      cut(face, [...charactersOf(face)], join(folder, `script-${script}-${style.toLowerCase()}.otf`), "*");
    }
  }
}

export function buildFonts(folder: string): Pick<Build, "fonts" | "covered" | "fontBlocks" | "fontScripts"> {
  mkdirSync(folder, { recursive: true });
  const simplified = usualCharacters("zh-TW");
  const traditional = usualCharacters("zh");
  const inLatin = charactersOf(findFace(LATIN, "Regular"));
  const fonts: Build["fonts"] = [];
  for (const [family, name, usual] of [
    [LATIN, "latin", [...simplified, ...traditional]] as const,
    [CHINESE, "zh", simplified] as const,
    [TRADITIONAL_CHINESE, "zh-TW", traditional] as const,
  ]) {
    const characters = usual.filter((character) => inLatin.has(character) === (family === LATIN));
    for (const style of STYLES) {
      const file = `${name}-${style.toLowerCase()}.otf`;
      cut(findFace(family, style), characters, join(folder, file));
      fonts.push({ family: name, file });
    }
  }
  const chinese = findFace(CHINESE, "Regular");
  const fontBlocks = [...new Set([...charactersOf(chinese)].map((character) => character >> 8))];
  cutBlocks(fontBlocks, folder);
  cutScripts(folder);
  // The pictures for sequences, such as a face with a skin tone, would make the font three times as large.
  const emoji = findFace(EMOJI, "Regular");
  cut(
    emoji,
    [...charactersOf(emoji)].filter((character) => character > 0xff),
    join(folder, "emoji.ttf"),
    "",
  );
  copyFileSync("/usr/share/doc/fonts-noto-color-emoji/copyright", join(folder, "LICENSE-noto-color-emoji.txt"));
  copyFileSync("/usr/share/doc/fonts-noto-core/copyright", join(folder, "LICENSE-noto-sans.txt"));
  copyFileSync("/usr/share/doc/fonts-noto-cjk/copyright", join(folder, "LICENSE-noto-sans-cjk.txt"));
  const beyondAscii = (usual: number[]): string => String.fromCodePoint(...usual.filter((code) => code > 0x7e));
  const covered = { zh: beyondAscii(simplified), "zh-TW": beyondAscii(traditional) };
  return { fonts, covered, fontBlocks, fontScripts: SCRIPTS };
}
