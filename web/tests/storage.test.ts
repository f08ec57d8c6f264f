// Nothing is lost: reloads, closed tabs, two tabs, full storage, and export and import.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Fixture, type Tab } from "./phone";

const fixture = new Fixture();
const DEAL = "#code=0G0PV-SXJ";

async function finishGame(tab: Tab, card: string): Promise<void> {
  await tab.page.bringToFront();
  await tab.press(`${card} pause give-up give-up-confirm to-menu`);
}

async function countReplays(tab: Tab): Promise<number> {
  await tab.press("replays");
  const screen = await tab.until((screen) => screen.page === "Replays");
  return screen.nodes.filter((node) => node.name.startsWith("watch-")).length;
}

test("a reload returns to the game with its last move, and so does a new tab after a closed one", async () => {
  const phone = await fixture.newPhone();
  const tab = await fixture.open(DEAL, phone);
  await tab.playing();
  await tab.matchPair();
  await tab.reload();
  const paused = await tab.until((screen) => screen.state === "Paused");
  assert.equal(paused.game!.score, 10);

  await tab.press("resume");
  await tab.playing();
  await tab.matchPair();
  const { game } = await tab.screen();
  await Promise.all([tab.page.waitForEvent("close"), tab.page.close({ runBeforeUnload: true })]);
  const next = await fixture.open("", phone);
  await next.press("link-card");
  assert.deepEqual((await next.until((screen) => screen.game)).game!.board, game!.board);
});

test("a locked phone pauses the game", async () => {
  const tab = await fixture.open(DEAL);
  await tab.playing();
  await tab.page.evaluate(`
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;`);
  await tab.until((screen) => screen.state === "Paused");
});

test("two tabs keep each other's results, and both versions of one game", async () => {
  const phone = await fixture.newPhone();
  const [first, second] = [await fixture.open("", phone), await fixture.open("", phone)];
  await finishGame(first, "snake-card");
  await finishGame(second, "checkers-card");
  for (const tab of [first, second]) {
    await tab.page.bringToFront();
    await tab.press("link-card control-shuffle pause save-and-leave");
  }
  const third = await fixture.open("", phone);
  const saves: string[][] = JSON.parse(await third.page.evaluate(`host.listFiles("games")`));
  assert.deepEqual(saves.map(([name]) => name).sort(), ["link-classic.2.ron", "link-classic.ron"]);
  assert.equal(await countReplays(third), 2);
});

test("full storage says so, and everything is saved once there is room", async () => {
  const tab = await fixture.open();
  await tab.page.evaluate(`
    const put = IDBObjectStore.prototype.put;
    globalThis.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); }; undefined`);
  await finishGame(tab, "snake-card");
  await tab.shows("storage is full");
  await tab.page.evaluate("void makeRoom()");
  await tab.shows("Saving works again");
  await tab.reload();
  assert.equal(await countReplays(tab), 1);
});

test("what could not be written when the page closed is there at the next start", async () => {
  const tab = await fixture.open();
  await tab.page.evaluate(`void (IDBDatabase.prototype.transaction = () => { throw new Error("closing"); })`);
  await finishGame(tab, "snake-card");
  await tab.reload();
  assert.equal(await countReplays(tab), 1);
});

test("refused storage says so, and the game plays on", async () => {
  const phone = await fixture.newPhone();
  await phone.addInitScript(`IDBFactory.prototype.open = () => { throw new DOMException("no", "SecurityError"); }`);
  const tab = await fixture.open(DEAL, phone);
  await tab.shows("does not let Recess save");
  await tab.playing();
  await tab.matchPair();
});

test("photos become tiles, and an export carries them and the results to another browser", async () => {
  const home = await fixture.open();
  await finishGame(home, "snake-card");
  const [photo, broken] = [join(fixture.folder, "photo.jpg"), join(fixture.folder, "broken.png")];
  await home.page.screenshot({ path: photo });
  writeFileSync(broken, "not a picture");
  await home.press("settings");
  await home.upload("own-tiles-choose", [photo, broken]);
  await home.shows("broken.png");
  await home.shows("Photos 1 has 1 of the 36");
  const file = await home.download("data-export");
  assert.equal(JSON.parse(readFileSync(file, "utf8")).tiles["Photos 1"].length, 1);

  const away = await fixture.open();
  await finishGame(away, "link-card");
  await away.press("settings");
  await away.upload("data-import", [file]);
  await away.shows("Photos 1 has 1 of the 36");
  await away.shows("New results: 1");
  await away.reload();
  assert.equal(await countReplays(away), 2);
});
