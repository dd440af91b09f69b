import { ALMOST_DRAWN, expect, LOST, MISSED_BLOCK, test } from "./game.ts";
import { ULTIMATE } from "./states.ts";

test("it opens into a game against level 4, and one tap plays", async ({ game }) => {
  await game.open();
  await expect(game.button("Tic-tac-toe · Level 4")).toBeVisible();
  await expect(game.score).toHaveText(["X You 0", "Draws 0", "O Computer 0"]);
  await game.play("2,2");
  await expect(game.cell("2,2")).toHaveAccessibleName(/^Row 2, column 2: X/);
  await game.hasMarks(2);
  await expect(game.status).toHaveText("Your turn");
});

test("the first board is there before the module, and a tap on it is not lost", async ({
  game,
  page,
  site,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/noughts_bg*", (route) => released.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  await game.play("1,1 3,3");
  await expect(game.cell("1,1").locator(".ghost")).toBeAttached();
  release();
  await game.hasMarks(2);
  expect(await game.cellsWith("[data-side=X]")).toBe("1,1");
});

test("a win counts once, and neither Retry nor another opponent wipes it", async ({
  game,
  page,
}) => {
  await game.open();
  await game.resume("medium", "1,1+1,2+2,2+1,3");
  await game.play("3,3");
  await expect(game.status).toHaveText("You win!");
  expect(await game.cellsWith("[data-winning]")).toBe("1,1 2,2 3,3");
  await expect(page.locator(".strokes .made")).toHaveCount(1);
  await game.open("#o=medium&moves=1,1+1,2");
  await game.open("#o=medium&moves=1,1+1,2+2,2+1,3+3,3");
  await game.openFile(
    "won.toml",
    Buffer.from("format=1\no='medium'\nmoves=['3,1','1,1','3,2','1,2','3,3']"),
  );
  await expect(game.status).toHaveText("Move 2 of 5");
  await game.press("More", "Retry");
  for (const [level, count] of [
    ["7", 0],
    ["4", 1],
  ] as const) {
    await game.press("New");
    await game.choose(count ? `${level} beaten` : level);
    await game.press("Start");
    await expect(game.score.first()).toHaveText(`X You ${count}`);
  }
});

test("after three wins the next level is offered", async ({ game }) => {
  await game.open();
  for (let wins = 0; wins < 3; wins++) {
    await game.resume("4", "1,1+2,1+1,2+2,2");
    await game.play("1,3");
  }
  await game.press("Level 5");
  await expect(game.button("Tic-tac-toe · Level 5")).toBeVisible();
  await game.press("New");
  await game.choose("10");
  await game.press("Start");
  await expect(game.button("Tic-tac-toe · Strongest")).toBeVisible();
});

test("after three draws against the strongest level, another game is one tap away", async ({
  game,
  hasTouch,
}) => {
  await game.open();
  for (let draws = 0; draws < 3; draws++) {
    await expect(game.button("Five in a row")).toHaveCount(0);
    await game.resume("best", ALMOST_DRAWN);
    await game.play("3,3");
  }
  await expect(game.sentence).toContainText("Nobody can beat this level");
  await game.press("Five in a row");
  await expect(game.page.getByRole("row")).toHaveCount(hasTouch ? 9 : 15);
});

test("two on one device take turns to start, and the score follows the person", async ({
  game,
}) => {
  await game.open("#new");
  await game.choose("Two on this device");
  await game.page.getByRole("textbox", { name: "Player 2" }).fill("<b>Bo");
  await game.press("Start");
  await game.play("1,1 2,1 1,2 2,2 1,3");
  await game.press("Play again");
  await expect(game.score).toHaveText(["O Player 1 1", "Draws 0", "X <b>Bo 0"]);
  await expect(game.sentence).toHaveText("<b>Bo starts, with X.");
  await game.play("1,1 2,1 1,2 2,2 1,3");
  await expect(game.status).toHaveText("<b>Bo wins!");
  await expect(game.score).toHaveText(["O Player 1 1", "Draws 0", "X <b>Bo 1"]);
});

test("a move makes a sound, until the sound is switched off", async ({ game, page }) => {
  await page.addInitScript(() => {
    let count = 0;
    OscillatorNode.prototype.start = () => {
      document.documentElement.dataset.notes = String(++count);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await game.open("#moves=");
  await game.play("1,1");
  await expect(page.locator("html")).toHaveAttribute("data-notes", "1");
  await game.press("Settings");
  await game.choose("Off");
  await game.press("Done");
  await game.play("2,2");
  await game.hasMarks(2);
  await expect(page.locator("html")).toHaveAttribute("data-notes", "1");
});

test("if the engine's download hangs, the page says so", async ({ game, page }) => {
  await page.clock.install();
  await page.context().route("**/worker_bg*", () => {});
  await game.open();
  await game.play("1,1");
  await page.clock.fastForward(20_000);
  await expect(game.sentence).toContainText("The computer cannot go on");
});

test("a hint is drawn, and values label every move", async ({ game, page }) => {
  await game.open("#moves=1,1+1,2+2,2+3,3");
  await game.press("Hint");
  await expect(game.sentence).toHaveText("Play at the star. That makes two threats at once.");
  await expect(game.log).toContainText("Hint: play 2,1.");
  expect(await game.cellsWith("[data-role=better]")).toBe("2,1");
  await expect(page.locator(".threat")).toHaveCount(2);
  await game.press("More", "Values");
  await expect(page.locator(".value")).toHaveCount(5);
  await expect(game.cell("3,1")).toHaveAccessibleName("Row 3, column 1: empty, X wins in 2 moves");
});

test("a loss stays on the board, and on request the mistake is shown one thing at a time", async ({
  game,
  page,
}) => {
  await game.open(MISSED_BLOCK);
  await expect(game.log).toContainText("lost the game");
  await game.shows(".X./OOO/.XX");
  await game.press("See what went wrong");
  await expect(game.sentence).toHaveText("You played here.");
  await game.shows(".X./OO./..X");
  expect(await game.cellsWith("[data-role]")).toBe("3,2");
  await game.press("Next");
  await expect(game.sentence).toHaveText("Then O wins here.");
  expect(await game.cellsWith("[data-role]")).toBe("2,3");
  await game.press("Next");
  await expect(game.sentence).toHaveText("O is about to win. Stop it!");
  await expect(page.locator(".threat")).toHaveCount(1);
  await expect(page.locator("[data-role], .ghost")).toHaveCount(0);
  await game.play("1,1");
  await expect(game.sentence).toHaveText("No, then O can win. Try again.");
  await game.play("2,3");
  await expect(game.status).toHaveText("Well done!");
  await game.press("Play on");
  await game.hasMarks(6);
  await expect(game.status).toHaveText("Your turn");
  await game.go("games");
  await expect(game.games).toContainText(["Not finished", "The computer wins."]);
});

test("a review tells the mistake, the better move and the reply apart", async ({ game, page }) => {
  await game.open(LOST);
  await game.press("More", "Study");
  await expect(game.status).toHaveText("Move 2 of 7");
  await expect(game.sentence).toHaveText(
    "A mistake by O: now X can win. The star marks a better move.",
  );
  await expect(page.locator(".graph")).toHaveCount(0);
  expect(await game.cellsWith("[data-role=mistake]")).toBe("1,2");
  expect(await game.cellsWith("[data-role=better]")).toBe("2,2");
  expect(await game.cellsWith("[data-role=reply]")).toBe("2,1");
  await game.press("More");
  await expect(page.getByRole("dialog")).toContainText("2. O plays 1,2. A mistake");
  await game.press("Close", "Show how", "Last");
  await expect(game.sentence).toHaveText("That wins.");
  await page.keyboard.press("Escape");
  await game.press("More", "Retry");
  await game.shows("X../.../...");
});

test("a puzzle survives a reload, judges tries, and leaves the game waiting", async ({
  game,
  page,
}) => {
  await game.open("#moves=2,2");
  await game.open("#puzzle&moves=1,1+2,1");
  await expect(game.status).toHaveText("X to move: find the win.");
  await page.reload();
  await expect(game.status).toHaveText("X to move: find the win.");
  await game.shows("X../O../...");
  await game.play("3,3");
  await expect(game.sentence).toHaveText("No, that only draws. Try again.");
  for (const [cell, marks] of [
    ["1,2", 4],
    ["2,2", 6],
  ] as const) {
    await game.play(cell);
    await game.hasMarks(marks);
    await expect(game.sentence).toHaveText("Right! Now finish it.");
  }
  await game.press("Hint");
  await page.locator("[data-role=better]").click();
  await expect(game.status).toHaveText("Solved!");
  await page.reload();
  await expect(game.status).toContainText("to move: find the");
  await expect(game.score.last()).toHaveText("Solved 1");
  await game.go("play");
  await game.shows(".../.X./...");
});

test("with vanishing marks, both players' oldest fade", async ({ game, page }) => {
  await game.open("#size=9&moves=");
  await game.press("New");
  await game.choose("Vanishing marks");
  await expect(page.getByRole("dialog")).toContainText("a fourth removes your oldest");
  await game.press("Start");
  await game.play("1,1 2,1 1,2 2,2 3,3 3,2 1,3");
  await expect(game.sentence).toHaveText("That is no line: the oldest X disappeared first.");
  await expect(game.cell("1,1").locator(".vanished")).toBeAttached();
  await page.reload();
  await game.shows(".XX/OO./.OX");
  expect(await game.cellsWith("[data-vanishing]")).toBe("1,2 2,1");
});

test("in Ultimate, the board shows where to play and where a move sends", async ({
  game,
  page,
  hasTouch,
}) => {
  await game.open(ULTIMATE);
  await expect(page.locator(".playable")).toHaveCount(1);
  await expect(page.locator(".large-mark")).toHaveCount(4);
  await game.cell("1,1").press("Enter");
  await expect(game.sentence).toContainText("wrong board; play in the bottom left board");
  const aimAt = (cell: string) => (hasTouch ? game.cell(cell).tap() : game.cell(cell).hover());
  await aimAt("7,3");
  await expect(page.locator(".target")).toHaveCount(1);
  expect(Number(await page.locator(".target").getAttribute("x"))).toBeGreaterThan(5);
  // The centre board is won, so this gives a free move in the five that are open.
  await aimAt("8,2");
  await expect(page.locator(".target")).toHaveCount(5);
  await game.cell("9,1").press("Enter");
  await expect(page.locator(".made")).toHaveCount(1);
});

test("one sheet chooses the game, and nothing changes before Start", async ({ game, page }) => {
  await game.open("#o=hard&moves=1,1+2,2");
  await game.press("New");
  await game.choose("Five in a row");
  await game.press("Close");
  await game.shows("X../.O./...");
  await game.press("New");
  await page.getByRole("group", { name: "Who starts" }).getByLabel("Computer").check();
  await page.locator("summary", { hasText: "Board size" }).click();
  await page.getByLabel("Rows").selectOption("5");
  await page.getByLabel("In a row", { exact: true }).selectOption("4");
  await game.press("Start");
  await expect(game.button("Four in a row, 5×3 · Level 7")).toBeVisible();
  await expect(game.sentence).toHaveText("Four in a row wins.");
  await game.hasMarks(1);
});

test("where cells are too small for a thumb, a tap only aims", async ({ game, page, hasTouch }) => {
  await game.open("#size=15&moves=9,9");
  if (hasTouch) {
    await game.cell("9,9").tap({ force: true });
    await expect(game.button("Play here")).toHaveCount(0);
    for (const cancel of [() => game.press("Cancel"), () => page.keyboard.press("Escape")]) {
      await game.cell("8,8").tap();
      await cancel();
      await expect(page.locator(".ghost")).toHaveCount(0);
    }
    await game.cell("8,9").tap();
    await game.press("Down", "Play here");
    await game.cell("1,1").tap();
    await game.cell("1,1").tap();
  } else {
    await game.play("10,9 1,1");
  }
  expect(await game.cellsWith("[data-side=X]")).toBe("1,1 9,9");
  expect(await game.cellsWith("[data-side=O]")).toBe("10,9");
});

test("the search runs in a Worker, which undo and a new game end", async ({ game, page }) => {
  // This Worker never answers, so nothing here depends on how fast the machine is.
  await page.addInitScript(() => {
    const { postMessage, terminate } = Worker.prototype;
    const note = (event: string) => {
      document.documentElement.dataset.worker = event;
    };
    Worker.prototype.postMessage = function (task) {
      note("busy");
      postMessage.call(this, { ...task, request: task.request.replace('"secs":1', '"secs":9999') });
    };
    Worker.prototype.terminate = function () {
      note("ended");
      terminate.call(this);
    };
  });
  await game.open("#size=15&o=best");
  for (const buttons of [["Undo"], ["New", "Start"]]) {
    await game.cell("8,8").press("Enter");
    await expect(game.status).toHaveText("The computer is thinking…");
    await expect(page.locator("html")).toHaveAttribute("data-worker", "busy");
    await game.press(...buttons);
    await expect(page.locator("html")).toHaveAttribute("data-worker", "ended");
    await expect(game.status).toHaveText("Your turn");
    await game.hasMarks(0);
  }
});

for (const [locale, title, status] of [
  ["nl-BE", "Boter-kaas-en-eieren", "Jij bent aan de beurt"],
  ["nn-NO", "Tre på rad", "Din tur"],
  ["fr-FR", "Tic-tac-toe", "Your turn"],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });
    test("it speaks the browser's language until another is chosen", async ({ game, page }) => {
      await game.open("#settings");
      await expect(page).toHaveTitle(title);
      await expect(game.status).toHaveText(status);
      const browser = await page.context().newCDPSession(page);
      const { data } = await browser.send("Page.getAppManifest");
      expect(JSON.parse(data ?? "").name).toBe(title);
      await game.choose("Norsk", "Nederlands");
      await page.reload();
      await expect(page.locator("html")).toHaveAttribute("lang", "nl");
    });
  });
}
