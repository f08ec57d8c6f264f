// A desktop hosts, three phones scan its QR code, and all four play each game.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { type IncomingMessage, get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { type Tab, ownSide, recess } from "../phone";
import { Desktop } from "./desktop";
import { HOME_ADDRESS, Network, PUBLIC_ADDRESS, scan, until } from "./network";

const network = new Network();
const seenReplays = new Set<string>();
let desktop: Desktop;
let phones: Tab[] = [];

async function statusFrom(localAddress: string, link: string): Promise<number | undefined> {
  const [response] = (await once(get(link, { localAddress }), "response")) as [IncomingMessage];
  return response.resume().statusCode;
}

async function joinAs(name: string, link: string): Promise<Tab> {
  const phone = await network.phone(link);
  await phone.press("name");
  await phone.page.keyboard.insertText(name);
  await phone.press("online-join");
  await phone.shows(`${name} (you)`);
  return phone;
}

/** A dialog stops all of a page's scripts and frames, as a locked phone does. Returns the way to wake it. */
async function freeze(phone: Tab): Promise<() => Promise<void>> {
  const [dialog] = await Promise.all([
    phone.page.waitForEvent("dialog"),
    phone.page.evaluate("void setTimeout(alert)"),
  ]);
  return () => dialog.accept();
}

/** The first phone chooses the game, and the others agree from the last result. */
async function start(game: string, title: string): Promise<void> {
  await phones[0]!.press(`match-change ${game}-match`);
  await phones[1]!.shows(`Ready for ${title}`);
  await phones[2]!.shows(`Ready for ${title}`);
  await Promise.all(phones.map((phone) => phone.press("online-ready")));
  await desktop.settled();
  desktop.xdotool("key Return");
  await Promise.all(phones.map((phone) => phone.playing()));
}

async function giveUp(): Promise<void> {
  for (const phone of phones) {
    await phone.press("pause give-up give-up-confirm");
  }
}

async function newDesktopReplay(): Promise<string> {
  const folder = join(network.folder, "saves/replays");
  const isNew = (name: string) => name.endsWith(".ron") && !seenReplays.has(name);
  const name = await until("the desktop's replay", () => existsSync(folder) && readdirSync(folder).find(isNew));
  seenReplays.add(name as string);
  return join(folder, name as string);
}

/** Checks the newest replay of each of the four, and returns the result that they share. */
async function agreedResult(desktopReplay: string): Promise<any> {
  const resultIn = (file: string) => {
    const { game, players, places } = recess(["replay", "--check", file]);
    return { game, players, places };
  };
  const result = resultIn(desktopReplay);
  assert.equal(result.places.length, 4);
  for (const [index, phone] of phones.entries()) {
    await phone.centreOf("standings");
    assert.equal((await phone.screen()).game!.ownSeat, index + 2);
    const newest = `JSON.parse(host.listFiles("replays")).sort((a, b) => b[1] - a[1])[0][0]`;
    const file = join(network.folder, "phone.ron");
    writeFileSync(
      file,
      await phone.page.evaluate<string>(`new TextDecoder().decode(host.readFile("replays/" + ${newest}, 0))`),
    );
    assert.deepEqual(resultIn(file), result);
    assert.deepEqual(phone.errors, []);
  }
  return result;
}

async function scanAndSitDown(): Promise<void> {
  desktop = await Desktop.open(network);
  await desktop.click(1130, 655);
  await desktop.click(330, 430);
  await desktop.click(1100, 130);
  const link = await until("the QR code", () => scan(desktop.screenshot()));
  assert.match(link, /^http:\/\/192\.168\.77\.1:7622\/#room=\w{4}-\w{4}$/);
  assert.deepEqual([await statusFrom(HOME_ADDRESS, link), await statusFrom(PUBLIC_ADDRESS, link)], [200, 403]);
  for (const name of ["Bo", "小明", "<b>Di</b>"]) {
    phones.push(await joinAs(name, link));
  }
  assert.equal(await phones[0]!.page.evaluate("isSecureContext"), false);
  await phones[0]!.press("online-copy-invite");
  await phones[0]!.press("chat-field");
  await phones[0]!.page.keyboard.press("Control+V");
  assert.equal(await phones[0]!.page.locator("input").first().inputValue(), link);
  await phones[0]!.page.keyboard.press("Enter");
  await phones[1]!.press("say-hello");
  await phones[0]!.shows("小明: Hello!");
}

async function playCheckers(): Promise<void> {
  await Promise.all(phones.map((phone) => phone.press("online-ready")));
  await desktop.click(156, 48);
  await desktop.click(1190, 48);
  await Promise.all(phones.map((phone) => phone.playing()));
  await desktop.settled();
  desktop.xdotool("key space space Up space");
  await phones[0]!.shows("Your move");
  await giveUp();
  const { players } = await agreedResult(await newDesktopReplay());
  assert.deepEqual(
    players.map((player: any) => player.name),
    ["Player", "Bo", "小明", "<b>Di</b>"],
  );
}

async function playLinkAndReload(): Promise<void> {
  await start("link", "Lianliankan");
  await phones[1]!.matchPair();
  await phones[0]!.until((screen) => screen.game!.details["players"][2].score > 0);
  await phones[1]!.reload();
  assert(ownSide(await phones[1]!.playing()).score > 0);
  await giveUp();
  await agreedResult(await newDesktopReplay());
}

async function playBlocksAndFreeze(): Promise<void> {
  await start("blocks", "Falling blocks");
  const wake = await freeze(phones[2]!);
  await setTimeout(10_000);
  await wake();
  const before = (await phones[0]!.screen()).game!.time;
  const back = await phones[2]!.until((screen) => screen.game!.time > before && ownSide(screen).pieces > 0);
  await phones[2]!.page.keyboard.press("Space");
  await phones[2]!.until((screen) => ownSide(screen).pieces > ownSide(back).pieces);
  await giveUp();
  await agreedResult(await newDesktopReplay());
}

/** Nobody else steers, so the bot that stands in for the frozen phone wins. */
async function playSnakeFrozenToTheEnd(): Promise<void> {
  await start("snake", "Snake");
  const wake = await freeze(phones[2]!);
  const replay = await newDesktopReplay();
  await wake();
  await agreedResult(replay);
}

/** The server knows the phone by its token, as it would if the link had been renewed while the phone was away. */
async function openWrongLink(): Promise<void> {
  await phones[0]!.page.evaluate(`location.hash = "room=0000-0000"`);
  await phones[0]!.press("online-join");
  await phones[0]!.shows("Bo (you)");
  await phones[0]!.centreOf("online-ready");
}

test("a desktop and three phones play every game from a QR code, through a reload and a freeze", async () => {
  await scanAndSitDown();
  await playCheckers();
  await playLinkAndReload();
  await playBlocksAndFreeze();
  await playSnakeFrozenToTheEnd();
  await openWrongLink();
});
