// The page around the game: Back, typing, fonts, sharing, sound, rest, and failures.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Fixture } from "./phone";

const fixture = new Fixture();

test("Back goes back a page, pauses a game, and leaves it", async () => {
  const tab = await fixture.open();
  const back = async (state: string, page: string) => {
    await tab.page.waitForFunction(`history.state === "inside"`);
    await tab.page.evaluate("history.back()");
    await tab.until((screen) => screen.state === state && screen.page === page);
  };
  await tab.press("snake-modes mode-mazes");
  await back("MainMenu", "Modes(Snake)");
  await tab.press("mode-classic");
  await back("Paused", "Front");
  await back("MainMenu", "Front");
  await tab.page.waitForFunction("history.state === null");
});

test("a name is typed through an input method, and a rare character or an emoji brings its font", async () => {
  const tab = await fixture.open("#code=0G0PV-SXJ", await fixture.newPhone({ locale: "zh-CN" }));
  await tab.playing();
  await tab.matchPair();
  await tab.press("pause give-up give-up-confirm name");
  await tab.page.waitForFunction(`document.activeElement.name === "name"`);
  await tab.cdp.send("Input.imeSetComposition", { text: "zhe", selectionStart: 3, selectionEnd: 3 });
  await tab.cdp.send("Input.insertText", { text: "喆" });
  await tab.page.keyboard.type("m p");
  await tab.page.keyboard.insertText("🐱👍🏽❤️");
  await tab.page.keyboard.press("Enter");
  await tab.press("to-menu records");
  await tab.shows("喆m p🐱👍🏽❤️");
  await tab.until((screen) => screen.missingGlyphs === 0);
  assert.equal(await tab.page.locator("input").count(), 0);
});

test("phonetic signs and the letters of other scripts bring their fonts", async () => {
  const name = "ʃəːệґ แมว قط חת बि";
  const tab = await fixture.open();
  await tab.press("match-local name-1");
  await tab.page.waitForFunction(`document.activeElement.name === "name-1"`);
  await tab.page.keyboard.insertText(name);
  await tab.press("match-start");
  await tab.shows(name);
  await tab.until((screen) => screen.missingGlyphs === 0);
});

test("a shared line is copied with its link, and pasting it plays the deal", async () => {
  const phone = await fixture.newPhone({ permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await fixture.open("#code=0G0PV-SXJ", phone);
  assert.equal(tab.page.url(), fixture.url);
  await tab.press("pause share");
  await tab.shows("on the clipboard");
  const line = await tab.page.evaluate("navigator.clipboard.readText()");
  assert.equal(line, `Recess · Lianliankan · Classic ${fixture.url}#code=0G0PV-SXJ`);
  await tab.press("save-and-leave code code-paste");
  assert.equal((await tab.playing()).game!.code, "0G0PV-SXJ");
});

test("keys play and type on a desktop", async () => {
  const desktop = await fixture.newPhone({ viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false });
  const tab = await fixture.open("", desktop);
  await tab.page.mouse.click(...(await tab.centreOf("code")));
  await tab.page.waitForFunction(`document.activeElement.name === "code-field"`);
  await tab.page.keyboard.type("0g0pv sxj\n");
  await tab.playing();
  await tab.page.keyboard.press("F6");
  await tab.until((screen) => screen.game!.commands === 1);
});

test("sound starts with the first tap, and music is fetched only when it is wanted", async () => {
  const phone = await fixture.newPhone();
  await phone.addInitScript(`
    globalThis.sources = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { sources.push(this); start.call(this); };`);
  const tab = await fixture.open("", phone);
  const fetched = `performance.getEntriesByType("resource").filter((entry) => entry.name.endsWith(".ogg")).length`;
  assert.equal(await tab.page.evaluate(fetched), 0);
  await tab.press("settings music");
  await tab.page.waitForFunction("sources.some((source) => source.loop && source.buffer?.duration > 60)");
  await tab.press("back");
  await tab.page.waitForFunction("sources.some((source) => !source.loop && source.buffer.duration > 0)");
});

test("a page at rest asks for no frames", async () => {
  const phone = await fixture.newPhone();
  await phone.addInitScript(`
    globalThis.lastFrame = 0;
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) => ((lastFrame = performance.now()), request(callback));`);
  const tab = await fixture.open("", phone);
  await tab.page.waitForFunction("lastFrame > 0 && performance.now() - lastFrame > 2000", null, { polling: 200 });
});

test("a missing or lost WebGL2 is explained", async () => {
  const old = await fixture.newPhone();
  await old.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
  await (await fixture.load(old)).page.getByText("Recess needs WebGL2").waitFor();

  const tab = await fixture.open("#code=0G0PV-SXJ");
  await tab.playing();
  await tab.matchPair();
  await tab.page.evaluate(`canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`);
  await tab.page.getByText("took the graphics away").waitFor();
  await tab.reload();
  assert.equal((await tab.until((screen) => screen.state === "Paused")).game!.score, 10);
  // Drawing into a lost context may have failed meanwhile.
  tab.errors.length = 0;
});
