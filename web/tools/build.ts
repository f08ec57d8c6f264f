// Assembles the site around the compiled program: build.ts PROGRAM_FOLDER [--quick]

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import type { Build } from "../page/program";
import { buildFonts } from "./fonts";
import { root, site } from "./paths";

const [programFolder = "", flag] = process.argv.slice(2);
const isQuick = flag === "--quick";

function filesIn(folder: string): string[] {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => fs.statSync(join(folder, name)).isFile()).sort();
}

function bundle(source: string, outfile: string, values: Record<string, unknown>): void {
  const define = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
  const entryPoints = [join(root, "web", source)];
  buildSync({ entryPoints, outfile, define, bundle: true, format: "esm", target: "es2022", charset: "utf8" });
}

function writeApp(app: string): void {
  fs.cpSync(programFolder, app, { recursive: true });
  for (const folder of ["cues", "music"]) {
    fs.cpSync(join(root, "assets/sound", folder), join(app, folder), { recursive: true });
  }
  fs.copyFileSync(join(root, "web/style.css"), join(app, "style.css"));
  const icon = join(root, "assets/art/icon.svg");
  fs.copyFileSync(icon, join(app, "icon.svg"));
  for (const side of [192, 512]) {
    execFileSync("rsvg-convert", [`--width=${side}`, `--output=${join(app, `icon-${side}.png`)}`, icon]);
  }
  const build: Build = {
    programBytes: fs.statSync(join(app, "recess_bg.wasm")).size,
    cues: filesIn(join(app, "cues")).map((name) => basename(name, ".ogg")),
    ...buildFonts(join(app, "fonts")),
  };
  bundle("page/main.ts", join(app, "main.js"), { BUILD: build });
  bundle("workers/jobs.ts", join(app, "jobs.js"), {});
}

/** The folder is named after its content, so that no cache can mix the files of two versions. */
function nameOf(app: string, pages: string[]): string {
  const hash = createHash("sha256");
  for (const file of [...filesIn(app).map((name) => join(app, name)), ...pages]) {
    hash.update(fs.readFileSync(file));
  }
  return `app-${hash.digest("hex").slice(0, 12)}`;
}

/** A server that knows of these files sends them in place of the plain ones. */
function compress(file: string): void {
  const bytes = fs.readFileSync(file);
  const params = { [constants.BROTLI_PARAM_QUALITY]: isQuick ? 2 : 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
  fs.writeFileSync(`${file}.br`, brotliCompressSync(bytes, { params }));
  fs.writeFileSync(`${file}.gz`, gzipSync(bytes, { level: isQuick ? 1 : 9 }));
}

fs.rmSync(site, { recursive: true, force: true });
const unnamed = join(site, "app");
writeApp(unnamed);
const pages = ["index.html", "manifest.webmanifest"].map((name) => join(root, "web", name));
const app = nameOf(unnamed, pages);
fs.renameSync(unnamed, join(site, app));
for (const page of pages) {
  fs.writeFileSync(join(site, basename(page)), fs.readFileSync(page, "utf8").replaceAll("{APP}", app));
}
const essential = filesIn(site).filter((name) => !/index\.html|fonts\/(block-|script-|emoji|LICENSE)/.test(name));
bundle("workers/service-worker.ts", join(site, "service-worker.js"), { APP: app, FILES: essential });
for (const name of essential.filter((name) => /\.(wasm|js|otf)$/.test(name))) {
  compress(join(site, name));
}
console.log(`The site is in ${site}`);
