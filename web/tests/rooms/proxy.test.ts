// The server behind the real Caddy, with the Caddyfile and the flags of the unit that Recess ships.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, existsSync, openSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { root, site } from "../../tools/paths";
import { Network, PUBLIC_ADDRESS, RECESS, firstLine, scan, until } from "./network";

const network = new Network();
const inFolder = (name: string) => join(network.folder, name);
const AUTHORITY = inFolder("caddy/pki/authorities/local/root.crt");

function shipped(name: string): string {
  return readFileSync(join(root, "packaging/server", name), "utf8").replaceAll("games.example.org", PUBLIC_ADDRESS);
}

/** Returns the operator's link. */
async function startServer(): Promise<string> {
  cpSync(site, inFolder("web"), { recursive: true });
  const flags = /ExecStart=\S+(.*)/.exec(shipped("recess.service").replaceAll("\\\n", ""))![1]!;
  const args = `serve ${flags} --web-root web --allow-create`.replace("/var/lib/recess", "rooms").split(/\s+/);
  const server = network.start(RECESS, args, { stdio: ["ignore", "pipe", openSync(inFolder("server.log"), "w")] });
  writeFileSync(inFolder("Caddyfile"), `{\nadmin off\nlocal_certs\nskip_install_trust\n}\n${shipped("Caddyfile")}`);
  const log = openSync(inFolder("caddy.log"), "w");
  network.start(process.env["CADDY"]!, ["run", "--config", "Caddyfile"], { stdio: ["ignore", log, log] });
  const { link } = JSON.parse(await firstLine(server));
  await until("a certificate", () => readFileSync(inFolder("caddy.log"), "utf8").includes("obtained successfully"));
  assert(existsSync(AUTHORITY));
  return link;
}

function publishNewVersion(): void {
  const old = readdirSync(inFolder("web")).find((name) => name.startsWith("app-"))!;
  renameSync(inFolder(`web/${old}`), inFolder("web/app-new"));
  for (const name of ["web/index.html", "web/manifest.webmanifest"]) {
    writeFileSync(inFolder(name), readFileSync(inFolder(name), "utf8").replaceAll(old, "app-new"));
  }
}

test("a phone starts a room behind Caddy, and the desktop program joins by its QR code", async () => {
  const operatorsLink = await startServer();
  assert(operatorsLink.startsWith(`https://${PUBLIC_ADDRESS}/#room=`));
  const phone = await network.phone(`https://${PUBLIC_ADDRESS}/#room=${"0".repeat(26)}`);
  await phone.press("online-join");
  await phone.shows("This invite or link is old or mistyped");
  await phone.press("online-create online-invite-phones");
  await phone.until((screen) => screen.isDrawn && screen.page!.includes("Phones"));
  const link = await until("the QR code", async () => {
    await phone.page.screenshot({ path: inFolder("phone.png") });
    return scan(inFolder("phone.png"));
  });

  const doubter = network.start(RECESS, ["join", link, "--bot"], { stdio: "pipe" });
  assert.match(await text(doubter.stderr!), /does not trust that site's certificate/);
  const bot = network.start(RECESS, ["join", link, "--bot", "--name", "Robo"], { env: { SSL_CERT_FILE: AUTHORITY } });
  const [printed, exit] = [text(bot.stdout!), once(bot, "exit")];
  await phone.shows("In the room: Robo");
  await phone.press("back online-ready");
  await phone.shows("Your move");

  // The server is updated, and the phone changes its network.
  publishNewVersion();
  await phone.page.evaluate(`dispatchEvent(new Event("online"))`);
  await phone.shows("This page is older than the server.");
  await Promise.all([phone.page.waitForEvent("load"), phone.tap(await phone.reach("online-update")).catch(() => {})]);
  await (await phone.started()).shows("Your move");
  await phone.press("pause give-up give-up-confirm");
  await phone.shows("Robo wins");
  assert.deepEqual([(await exit)[0], JSON.parse(await printed).players.length, phone.errors], [0, 2, []]);

  const log = readFileSync(inFolder("server.log"), "utf8");
  assert.equal(JSON.parse(log.split("\n").find((line) => line.includes("room-opened"))!).address, PUBLIC_ADDRESS);
  for (const secret of [link, operatorsLink].map((whole) => whole.split("=")[1]!)) {
    assert(!(log + readFileSync(inFolder("caddy.log"), "utf8")).includes(secret));
  }
});
