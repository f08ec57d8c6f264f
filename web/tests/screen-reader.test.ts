// What Chromium tells a screen reader about the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Fixture, type Tab } from "./phone";

const fixture = new Fixture();
const DESKTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };

/** The nodes of the accessibility tree as `role: name`, each with its properties. */
async function tree(tab: Tab): Promise<Map<string, Record<string, any>>> {
  const { nodes } = await tab.cdp.send("Accessibility.getFullAXTree");
  const described = new Map<string, Record<string, any>>();
  for (const node of nodes.filter(({ ignored }) => !ignored)) {
    const properties = Object.fromEntries((node.properties ?? []).map(({ name, value }) => [name, value]));
    described.set(`${node.role?.value}: ${node.name?.value}`, properties);
  }
  return described;
}

/** Playwright counts the content of a canvas as hidden, although Chromium exposes it. */
function control(tab: Tab, role: "button" | "switch", name: string | RegExp, checked?: boolean) {
  return tab.page.getByRole(role, { name, checked, includeHidden: true });
}

async function hears(tab: Tab, words: string): Promise<void> {
  await tab.page.getByRole("log").getByText(words).waitFor({ state: "attached" });
}

test("controls have names, roles and states, and can be pressed", async () => {
  const tab = await fixture.open("", await fixture.newPhone(DESKTOP));
  const current = (await tree(tab)).get("application: Recess 课间")!.activedescendant.relatedNodes[0].idref;
  assert.match((await tab.page.locator(`#${current}`).getAttribute("aria-label"))!, /^Lianliankan, /);

  await control(tab, "button", "Settings").dispatchEvent("click");
  await hears(tab, "Settings");
  assert.equal((await tree(tab)).get("switch: Music")!.checked.value, "false");
  assert.ok((await tree(tab)).has("slider: Theme"));
  await control(tab, "switch", "Reduced motion").dispatchEvent("click");
  await control(tab, "switch", "Reduced motion", true).waitFor({ state: "attached" });
});

test("a move of checkers is typed, and both it and the reply are spoken", async () => {
  const tab = await fixture.open("", await fixture.newPhone(DESKTOP));
  await control(tab, "button", /^Chinese checkers, .*Play/).dispatchEvent("click");
  await tab.playing();
  assert.equal((await tree(tab)).get("log: ")!.live.value, "polite");
  await tab.page.keyboard.press("j");
  await hears(tab, "Row A: 13 Blue");

  await tab.page.keyboard.press("n");
  await tab.page.waitForFunction(`document.activeElement.name === "typed-move"`);
  assert.ok((await tree(tab)).has("textbox: Your move, such as N12 M13"));
  await tab.page.keyboard.type("n12 m13\n");
  await hears(tab, "Red: N12 to M13");
  await hears(tab, "Blue: ");
  await tab.page.waitForFunction(`document.activeElement.id === "canvas"`);
});

test("a browser in Taiwan gets Traditional Chinese, with all of its glyphs", async () => {
  const tab = await fixture.open("", await fixture.newPhone({ locale: "zh-TW" }));
  await tab.shows("貪食蛇");
  await tab.until((screen) => screen.missingGlyphs === 0);
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "zh-TW");
});
