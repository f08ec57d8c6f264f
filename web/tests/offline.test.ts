// Use without a network, and the change to a new version.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { serve } from "../tools/server";
import { Fixture, type Tab } from "./phone";

const fixture = new Fixture();

async function install(): Promise<Tab> {
  const tab = await fixture.open("", await fixture.newPhone({ serviceWorkers: "allow" }));
  await tab.page.waitForFunction("navigator.serviceWorker.controller", null, { timeout: 60_000 });
  return tab;
}

function publishNewVersion(): void {
  const old = readdirSync(fixture.siteFolder).find((name) => name.startsWith("app-"))!;
  renameSync(join(fixture.siteFolder, old), join(fixture.siteFolder, "app-new"));
  for (const name of ["index.html", "manifest.webmanifest", "service-worker.js"]) {
    const file = join(fixture.siteFolder, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "app-new"));
  }
}

test("after one visit the site can be installed, and plays with its server gone", async () => {
  const tab = await install();
  const { installabilityErrors } = await tab.cdp.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter((error) => error.errorId !== "in-incognito"),
    [],
  );

  const { port } = fixture.server.address() as AddressInfo;
  fixture.server.close();
  fixture.server.closeAllConnections();
  await tab.cdp.send("Network.clearBrowserCache");
  await tab.reload();
  await tab.press("link-card");
  await tab.playing();
  await tab.matchPair();
  fixture.server = await serve(fixture.folder, port);
});

test("a new version leaves a game in progress alone, and takes over at the next start", async () => {
  const tab = await install();
  await tab.press("link-card");
  await tab.playing();
  await tab.matchPair();
  publishNewVersion();
  await tab.page.evaluate(
    "navigator.serviceWorker.ready.then(async (worker) => { globalThis.worker = worker; await worker.update(); })",
  );
  await tab.page.waitForFunction("worker.waiting", null, { timeout: 60_000 });
  await tab.matchPair();
  const { game } = await tab.screen();

  await tab.page.reload({ waitUntil: "commit" });
  await tab.page.locator(`script[src="app-new/main.js"]`).waitFor({ state: "attached", timeout: 120_000 });
  await tab.started();
  assert.deepEqual((await tab.until((screen) => screen.state === "Paused")).game!.board, game!.board);
});
