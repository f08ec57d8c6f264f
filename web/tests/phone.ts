// A real Chromium at a phone's size, on the built site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";

import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type CDPSession,
  type Page,
  chromium,
} from "playwright-core";

import { site, target } from "../tools/paths";
import { serve } from "../tools/server";

export type Point = [number, number];

export interface Screen {
  state: string;
  page: string | null;
  isDrawn: boolean;
  nodes: { name: string; x: number; y: number; width: number; height: number }[];
  texts: string[];
  missingGlyphs: number;
  /** Where the board's origin and its two unit points are in the window. */
  board: [Point, Point, Point] | null;
  game: {
    id: string;
    mode: string;
    code: string;
    time: number;
    score: number;
    commands: number;
    isCountingDown: boolean;
    board: string[];
    details: Record<string, any>;
    ownSeat: number | null;
  } | null;
}

/** The fields of the seat that this page plays. Outside a room they are the game's own. */
export function ownSide({ game }: Screen): Record<string, any> {
  return game!.ownSeat ? game!.details["players"][game!.ownSeat - 1] : game!;
}

const PATIENCE_MS = 60_000;
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
};

export function launch(): Promise<Browser> {
  const executablePath = process.env["CHROMIUM"] ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

/** Runs the desktop program, and returns what it prints. */
export function recess(args: string[], input = ""): any {
  return JSON.parse(execFileSync(join(target, "debug/recess"), args, { input }).toString());
}

export class Tab {
  readonly errors: string[] = [];
  private constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
  ) {}

  static async open(context: BrowserContext, url: string): Promise<Tab> {
    const page = await context.newPage();
    const tab = new Tab(page, await context.newCDPSession(page));
    page.on("console", (message) => {
      // Bevy writes its errors with console.log.
      if (message.type() === "error" || message.text().startsWith("%cERROR")) {
        tab.errors.push(message.text());
      }
    });
    page.on("pageerror", (error) => tab.errors.push(String(error)));
    await page.goto(url);
    return tab;
  }

  async started(): Promise<this> {
    await this.page.locator("#cover").waitFor({ state: "hidden", timeout: PATIENCE_MS });
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.started();
  }

  screen(): Promise<Screen> {
    return this.page.evaluate("host.inspect()");
  }

  async until(holds: (screen: Screen) => unknown): Promise<Screen> {
    const end = Date.now() + PATIENCE_MS;
    for (;;) {
      const screen = await this.screen();
      if (holds(screen)) {
        return screen;
      }
      assert(
        Date.now() < end && this.errors.length === 0,
        `${holds} on ${screen.state} ${screen.texts.join("|")} ${this.errors}`,
      );
      await this.page.waitForTimeout(30);
    }
  }

  shows(text: string): Promise<Screen> {
    return this.until((screen) => screen.texts.some((shown) => shown.includes(text)));
  }

  playing(): Promise<Screen> {
    return this.until((screen) => screen.state === "Playing" && screen.isDrawn && !screen.game?.isCountingDown);
  }

  /** Waits until the node has come to rest. A name that ends in a hyphen is matched as a prefix. */
  async centreOf(name: string): Promise<Point> {
    let last = "";
    let centre: Point = [0, 0];
    await this.until((screen) => {
      const node = screen.nodes.find(
        (node) => node.name === name || (name.endsWith("-") && node.name.startsWith(name)),
      );
      const before = last;
      last = JSON.stringify(node);
      centre = [node?.x ?? 0, node?.y ?? 0];
      return node?.width && last === before;
    });
    return centre;
  }

  /** Scrolls to a node with a finger. */
  async reach(name: string): Promise<Point> {
    const { height } = this.page.viewportSize()!;
    // A drag that begins on a text field belongs to the field.
    const x = 20;
    for (let swipes = 0; ; swipes++) {
      const centre = await this.centreOf(name);
      if (centre[1] > 10 && centre[1] < height - 24) {
        return centre;
      }
      assert(swipes < 12, `${name} is out of reach`);
      const distance = (centre[1] > 10 ? -1 : 1) * height * 0.35;
      await this.stroke(
        [
          [x, height / 2],
          [x, height / 2 + distance / 2],
          [x, height / 2 + distance],
        ],
        200,
      );
    }
  }

  async press(names: string): Promise<void> {
    for (const name of names.split(" ")) {
      await this.tap(await this.reach(name));
    }
  }

  async touch(type: "touchStart" | "touchMove" | "touchEnd", points: Point[]): Promise<void> {
    await this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }

  async tap(point: Point): Promise<void> {
    await Promise.all([this.touch("touchStart", [point]), this.touch("touchEnd", [])]);
    await this.screen();
  }

  /** The finger rests for `restMs` before it lifts. */
  async stroke(path: Point[], restMs = 0): Promise<void> {
    await this.touch("touchStart", path.slice(0, 1));
    for (const point of path.slice(1)) {
      await this.touch("touchMove", [point]);
      await this.screen();
    }
    await this.page.waitForTimeout(restMs);
    await this.touch("touchEnd", []);
    await this.screen();
  }

  async onBoard(x: number, y: number): Promise<Point> {
    const [origin, right, up] = (await this.screen()).board!;
    const along = (axis: 0 | 1) => origin[axis] + x * (right[axis] - origin[axis]) + y * (up[axis] - origin[axis]);
    return [along(0), along(1)];
  }

  /** Taps a pair of Lianliankan tiles that the desktop program calls legal. */
  async matchPair(): Promise<void> {
    const before = ownSide(await this.screen());
    const pair: Point[] = recess(["moves", "link", "--position", "-"], before.board.join("\n")).moves[0];
    for (const [row, column] of pair) {
      await this.tap(await this.onBoard(column, -row));
    }
    await this.until((screen) => ownSide(screen).score > before.score);
  }

  async download(name: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return await download.path();
  }

  async upload(name: string, files: string[]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(name)]);
    await chooser.setFiles(files);
  }
}

/** Serves a copy of the site below a path, and fails any test that logs an error or calls another site. */
export class Fixture {
  readonly folder = mkdtempSync(join(tmpdir(), "recess-web-"));
  readonly siteFolder = join(this.folder, "some/path");
  url = "";
  server!: Server;
  private browser!: Browser;
  private tabs: Tab[] = [];
  private foreignRequests: string[] = [];

  constructor() {
    before(async () => {
      cpSync(site, this.siteFolder, { recursive: true });
      this.server = await serve(this.folder, 0);
      this.url = `http://localhost:${(this.server.address() as AddressInfo).port}/some/path/`;
      this.browser = await launch();
    });
    afterEach(async () => {
      const errors = this.tabs.splice(0).flatMap((tab) => tab.errors);
      await Promise.all(this.browser.contexts().map((context) => context.close()));
      assert.deepEqual([...errors, ...this.foreignRequests.splice(0)], []);
    });
    after(async () => {
      await this.browser.close();
      this.server.close();
      rmSync(this.folder, { recursive: true });
    });
  }

  /** A browser with nothing stored. Only the tests of offline use need the service worker. */
  async newPhone(options: BrowserContextOptions = {}): Promise<BrowserContext> {
    const context = await this.browser.newContext({ ...PHONE, serviceWorkers: "block", ...options });
    context.on(
      "request",
      (request) => request.url().includes(new URL(this.url).host) || this.foreignRequests.push(request.url()),
    );
    return context;
  }

  async load(phone: BrowserContext, fragment = ""): Promise<Tab> {
    const tab = await Tab.open(phone, this.url + fragment);
    this.tabs.push(tab);
    return tab;
  }

  async open(fragment = "", phone?: BrowserContext): Promise<Tab> {
    return (await this.load(phone ?? (await this.newPhone()), fragment)).started();
  }
}
