// Each game, played by touch at a phone's size.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Fixture, type Point, recess } from "./phone";

const fixture = new Fixture();

/** Where a hole of the star is, with the first seat's corner at the bottom. */
function holePoint(hole: number): Point {
  const lengths = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
  let row = 0;
  for (; hole >= lengths[row]!; row++) {
    hole -= lengths[row]!;
  }
  return [(lengths[row]! - 1) / 2 - hole, (row - 8) * Math.sqrt(0.75)];
}

test("Lianliankan is shown turned, and turning the phone keeps the game", async () => {
  const tab = await fixture.open("#code=0G0PV-SXJ");
  const isTurned = ([origin, right]: Point[]) => Math.abs(origin![0] - right![0]) < 1;
  assert(isTurned((await tab.playing()).board!));
  await tab.matchPair();
  await tab.page.setViewportSize({ width: 640, height: 360 });
  await tab.until((screen) => !isTurned(screen.board!) && screen.isDrawn);
  await tab.matchPair();
  assert.equal((await tab.screen()).game!.commands, 4);
});

test("the lamp is lit by a search in a worker", async () => {
  const tab = await fixture.open();
  await tab.press("link-modes link-setup link-mode-right link-mode-right link-lamp new-game");
  await tab.shows("This board can still be cleared.");
});

test("one stroke turns the snake twice", async () => {
  const tab = await fixture.open();
  await tab.press("snake-card");
  await tab.shows("Swipe to start");
  await tab.playing();
  await tab.stroke([
    [200, 560],
    [160, 560],
    [160, 520],
  ]);
  assert.equal((await tab.screen()).game!.commands, 2);
});

test("blocks are dragged, hinted, and dropped by on-screen buttons, and the replay is checked by the desktop", async () => {
  const tab = await fixture.open();
  await tab.press("blocks-modes mode-zen");
  await tab.playing();
  await tab.stroke(
    [
      [220, 300],
      [195, 300],
      [155, 302],
    ],
    200,
  );
  await tab.until((screen) => screen.game!.commands === 3);
  await tab.press("control-sweep");
  await tab.until((screen) => screen.texts.some((text) => /empt(y|ied)/.test(text)));
  await tab.press("pause touch-controls touch-buttons back resume");
  await tab.playing();
  const [right, drop] = [await tab.centreOf("touch-right"), await tab.centreOf("touch-hard-drop")];
  await tab.touch("touchStart", [right]);
  await tab.touch("touchStart", [right, drop]);
  await tab.touch("touchEnd", []);
  const { game } = await tab.until((screen) => screen.game!.details["pieces"] === 1);

  await tab.press("pause give-up give-up-confirm to-menu replays");
  const checked = recess(["replay", "--check", await tab.download("export-")]);
  assert.deepEqual([checked.board, checked.score], [game!.board, game!.score]);
});

test("the rival in Versus thinks in a worker", async () => {
  const tab = await fixture.open();
  await tab.press("blocks-modes mode-versus");
  await tab.until((screen) => screen.game!.commands >= 3);
});

test("a marble is dragged, the bot answers, and the coach reviews the game", async () => {
  const tab = await fixture.open();
  await tab.press("checkers-card");
  await tab.playing();
  const [from, to] = [await tab.onBoard(...holePoint(6)), await tab.onBoard(...holePoint(14))];
  await tab.stroke([from, [to[0] + 3, to[1] - 4]]);
  const { game } = await tab.until((screen) => screen.game!.commands === 2);
  assert.equal(game!.board.join("")[14], "1");
  await tab.press("pause give-up give-up-confirm checkers-review");
  await tab.centreOf("lead-chart");
});

test("a deal is the same as on the desktop", async () => {
  const tab = await fixture.open("#code=0G0PV-SXJ");
  assert.equal((await tab.playing()).game!.board[0], "GQIRRQDOPMCI");
  for (const game of ["link", "blocks", "snake", "checkers"]) {
    await tab.page.evaluate(`location.hash = "daily=${game}"`);
    await tab.until((screen) => screen.game?.id === game && screen.game.code !== "0G0PV-SXJ");
    await tab.playing();
    // A shuffle, a drop and a step draw on the generator again.
    if (game === "link") {
      await tab.press("control-shuffle");
    } else if (game === "blocks") {
      await tab.page.keyboard.type("     ");
    }
    await tab.press("pause give-up give-up-confirm to-menu replays");
    assert.equal(recess(["replay", "--check", await tab.download("export-")]).game, game);
  }
});
