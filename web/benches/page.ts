// Measures the built site in Chromium, at a phone's size: page.ts load | frames | memory [MINUTES]

import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";

import type { Browser, BrowserContext } from "playwright-core";

import { PHONE, Tab, launch } from "../tests/phone";
import { site } from "../tools/paths";
import { serve } from "../tools/server";

const RUNS = 5;
const NETWORK = { offline: false, latency: 30, downloadThroughput: 20e6 / 8, uploadThroughput: 5e6 / 8 };
const PLAY_SECONDS = 20;

/** What to press to start a game, and one turn of playing it. */
const GAMES: Record<string, [string, (tab: Tab) => Promise<void>]> = {
  link: ["link-card", (tab) => tab.matchPair()],
  blocks: ["blocks-card", (tab) => typeKeys(tab, ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"])],
  snake: ["snake-card", (tab) => steerByAutopilot(tab)],
  checkers: ["checkers-card", (tab) => typeKeys(tab, ["ArrowLeft", "Space", "ArrowUp", "Space", "Enter"])],
};

async function typeKeys(tab: Tab, keys: string[]): Promise<void> {
  for (const key of keys) {
    await tab.page.keyboard.press(key);
    await tab.page.waitForTimeout(150);
  }
}

async function steerByAutopilot(tab: Tab): Promise<void> {
  if (!(await tab.screen()).texts.some((text) => text.startsWith("Autopilot"))) {
    await tab.page.keyboard.press("F5");
  }
  await tab.page.waitForTimeout(5000);
}

async function play(tab: Tab, game: string, seconds: number, whenBegun: () => Promise<unknown>): Promise<void> {
  const [card, takeTurn] = GAMES[game]!;
  await tab.press(card);
  await tab.playing();
  await whenBegun();
  const end = Date.now() + seconds * 1000;
  while (Date.now() < end && (await tab.screen()).state === "Playing") {
    await takeTurn(tab);
  }
}

async function leave(tab: Tab): Promise<void> {
  const { state, nodes } = await tab.until(
    (screen) => screen.state === "Playing" || screen.nodes.some(({ name }) => name === "headline"),
  );
  const mayGoOn = nodes.some(({ name }) => name === "stop-here");
  if (state === "Playing") {
    await tab.until((screen) => screen.game?.id !== "checkers" || screen.texts.includes("Red to move"));
  }
  await tab.press(
    state === "Playing" ? "pause give-up give-up-confirm to-menu" : mayGoOn ? "stop-here to-menu" : "to-menu",
  );
}

function percentile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

/** Returns the seconds until the menu is drawn, and the bytes received by then. */
async function visit(context: BrowserContext, url: string): Promise<[number, number]> {
  const tab = await Tab.open(context, "about:blank");
  await tab.cdp.send("Network.enable");
  await tab.cdp.send("Network.emulateNetworkConditions", NETWORK);
  await tab.page.goto(url);
  await tab.started();
  const measured: [number, number] = await tab.page.evaluate(`{
    const drawn = performance.getEntriesByName("first-screen")[0].startTime;
    const loads = performance.getEntries().filter((entry) => entry.transferSize && entry.startTime < drawn);
    [drawn / 1000, loads.reduce((sum, entry) => sum + entry.transferSize, 0)];
  }`);
  await tab.page.waitForFunction("navigator.serviceWorker.controller");
  await tab.page.close();
  return measured;
}

async function measureLoad(browser: Browser, url: string): Promise<void> {
  const visits: [first: [number, number], second: [number, number]][] = [];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext(PHONE);
    visits.push([await visit(context, url), await visit(context, url)]);
    await context.close();
  }
  for (const [index, name] of [[0, "first"] as const, [1, "second"] as const]) {
    const [seconds, bytes] = [0, 1].map((part) =>
      percentile(
        visits.map((both) => both[index][part]!),
        0.5,
      ),
    );
    console.log(`${name} visit: ${seconds?.toFixed(2)} s, ${((bytes ?? 0) / 1e6).toFixed(2)} MB`);
  }
}

/** Every frame begins by taking the page's events, and a microtask runs as soon as it has ended. */
const RECORD_FRAMES = `{
  globalThis.frameTimes = [];
  const take = (globalThis.plainTake ??= host.takeEvents);
  host.takeEvents = () => {
    const began = performance.now();
    const events = take();
    if (!events?.includes("Inspect")) queueMicrotask(() => frameTimes.push(performance.now() - began));
    return events;
  };
  undefined;
}`;

async function measureFrames(browser: Browser, url: string): Promise<void> {
  const tab = await (await Tab.open(await browser.newContext({ ...PHONE, serviceWorkers: "block" }), url)).started();
  for (const rate of [1, 4]) {
    for (const game of Object.keys(GAMES)) {
      await play(tab, game, PLAY_SECONDS, async () => {
        await tab.cdp.send("Emulation.setCPUThrottlingRate", { rate });
        await tab.page.evaluate(RECORD_FRAMES);
      });
      const times: number[] = await tab.page.evaluate("frameTimes");
      await tab.cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      const [median, worst] = [0.5, 0.99].map((share) => percentile(times, share).toFixed(1));
      console.log(
        `${game}, CPU slowed ${rate} times: median ${median} ms, 99th percentile ${worst} ms, of ${times.length} frames`,
      );
      await leave(tab);
    }
  }
  await tab.page.waitForTimeout(4000);
  await tab.page.evaluate(RECORD_FRAMES);
  await tab.page.waitForTimeout(10_000);
  console.log(`at rest: ${await tab.page.evaluate("frameTimes.length")} frames in 10 s`);
}

/** The memory that the page's process does not share with others, workers included. It needs Linux. */
async function privateMegabytes(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]));
  return Math.round((Math.max(...sizes) * 1024) / 1e6);
}

async function measureMemory(browser: Browser, url: string, minutes: number): Promise<void> {
  const tab = await (await Tab.open(await browser.newContext({ ...PHONE, serviceWorkers: "block" }), url)).started();
  const began = Date.now();
  while (Date.now() < began + minutes * 60_000) {
    for (const game of Object.keys(GAMES)) {
      await play(tab, game, PLAY_SECONDS, async () => {});
      await leave(tab);
    }
    const heap: number = await tab.page.evaluate("host.memory.buffer.byteLength");
    const minute = ((Date.now() - began) / 60_000).toFixed(0);
    console.log(
      `minute ${minute}: process ${await privateMegabytes(browser)} MB, program's heap ${Math.round(heap / 1e6)} MB`,
    );
  }
}

const [measure, minutes = "30"] = process.argv.slice(2);
const server = await serve(site, 0);
const url = `http://localhost:${(server.address() as AddressInfo).port}/`;
const browser = await launch();
if (measure === "memory") {
  await measureMemory(browser, url, Number(minutes));
} else {
  await (measure === "frames" ? measureFrames : measureLoad)(browser, url);
}
await browser.close();
server.close();
