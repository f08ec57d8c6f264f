// The private network in which `scripts/test-web` runs these tests, and the programs on it.

import assert from "node:assert/strict";
import { type ChildProcess, type SpawnOptions, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";

import type { Browser } from "playwright-core";

import { target } from "../../tools/paths";
import { PHONE, Tab, launch } from "../phone";

export const RECESS = join(target, "debug/recess");
export const HOME_ADDRESS = "192.168.77.1";
export const PUBLIC_ADDRESS = "203.0.113.1";
const PATIENCE_MS = 120_000;

export async function until<T>(what: string, read: () => T | Promise<T>): Promise<NonNullable<T>> {
  const end = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (value) {
      return value;
    }
    assert(Date.now() < end, `${what} never came`);
    await setTimeout(200);
  }
}

export async function firstLine(program: ChildProcess): Promise<string> {
  return (await once(createInterface(program.stdout!), "line"))[0];
}

/** Returns the text of the QR code in a picture, or nothing if there is none. */
export function scan(picture: string): string {
  return spawnSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { encoding: "utf8" }).stdout.trim();
}

export class Network {
  readonly folder = mkdtempSync(join(tmpdir(), "recess-rooms-"));
  private browser!: Browser;
  private programs: ChildProcess[] = [];

  constructor() {
    before(async () => {
      const addresses = Object.values(networkInterfaces()).flat();
      const isIsolated = addresses.every(
        (entry) => entry?.internal || /^(192\.168\.77|203\.0\.113)\.|^fe80/.test(entry!.address),
      );
      assert(isIsolated, "these tests need a network namespace of their own");
      if (addresses.length === 0) {
        const cable = `link add home type veth peer name world\nlink set home up\nlink set world up\nlink set lo up`;
        const input = `${cable}\naddress add ${HOME_ADDRESS}/24 dev home\naddress add ${PUBLIC_ADDRESS}/24 dev world\n`;
        execFileSync("ip", ["-batch", "-"], { input });
      }
      this.browser = await launch();
    });
    after(async () => {
      await this.browser.close();
      for (const program of this.programs.reverse()) {
        if (program.exitCode === null && program.signalCode === null) {
          program.kill();
          await once(program, "exit");
        }
      }
      rmSync(this.folder, { recursive: true });
    });
  }

  /** Starts a program whose files all go into the folder. */
  start(command: string, args: string[], options: SpawnOptions = {}): ChildProcess {
    const places = { XDG_CACHE_HOME: this.folder, XDG_CONFIG_HOME: this.folder, XDG_DATA_HOME: this.folder };
    const env = { ...process.env, ...places, LC_ALL: "C.UTF-8", ...options.env };
    const program = spawn(command, args, { cwd: this.folder, stdio: ["ignore", "pipe", "ignore"], ...options, env });
    this.programs.push(program);
    return program;
  }

  /** The certificate is from Caddy's own authority, which only the desktop program is given. */
  async phone(link: string): Promise<Tab> {
    const context = await this.browser.newContext({ ...PHONE, ignoreHTTPSErrors: true, serviceWorkers: "block" });
    return (await Tab.open(context, link)).started();
  }
}
