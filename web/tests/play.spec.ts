import { expect, LOST, test } from "./game.ts";

test("it opens into a game against medium, and one tap plays", async ({ game, page }) => {
  await game.open();
  await expect(page.getByRole("combobox", { name: "Opponent" })).toHaveValue("medium");
  await expect(page.getByRole("listitem")).toHaveText(["X You 0", "Draws 0", "O Computer 0"]);
  await game.play("2,2");
  await expect(game.cell("2,2")).toHaveAccessibleName(/^Row 2, column 2: X/);
  await game.hasMarks(2);
  await expect(game.status).toHaveText("Your turn");
});

test("a win is struck through and counted, and the score runs on", async ({ game, page }) => {
  await game.open("#o=medium&moves=1,1+1,2+2,2+1,3");
  await game.play("3,3");
  await expect(game.status).toHaveText("You win!");
  expect(await game.cellsWith("[data-winning]")).toBe("1,1 2,2 3,3");
  await expect(page.locator(".strokes path")).toHaveCount(1);
  await game.button("Play again").click();
  await game.shows(".../.../...");
  await expect(page.getByRole("listitem").first()).toHaveText("X You 1");
});

test("undo and redo step through moves, and bring back a replaced game", async ({ game }) => {
  await game.open("#moves=1,1+2,2");
  await game.button("Undo").click();
  await game.shows("X../.../...");
  await game.button("Redo").click();
  await game.button("New game").click();
  await expect(game.message).toContainText("Undo brings the last one back");
  await game.button("Undo").click();
  await game.shows("X../.O./...");
});

test("a hint marks every cell that it names, and values label every move", async ({
  game,
  page,
}) => {
  await game.open("#moves=1,1+1,2+2,2+3,3");
  await game.button("Hint").click();
  await expect(page.locator(".said")).toHaveText(
    "Hint: play 2,1. That makes two threats at once, on 2,3 and 3,1.",
  );
  expect(await game.cellsWith("[data-named]")).toBe("2,1 2,3 3,1");
  await game.button("Values").click();
  await expect(page.locator(".value")).toHaveCount(5);
  await expect(game.cell("3,1")).toHaveAccessibleName("Row 3, column 1: empty, X wins in 2 moves");
});

test("a loss gets its lesson, a review and another try", async ({ game, page }) => {
  await game.open(LOST);
  await expect(game.status).toHaveText("The computer wins.");
  await expect(game.message).toContainText("Move 2, on 1,2, lost the game");
  expect(await game.cellsWith("[data-named]")).toBe("1,2 2,1 2,2");
  await game.button("Review").click();
  await expect(game.status).toHaveText("Review: move 2 of 7");
  await expect(page.locator(".plot polyline")).toHaveAttribute(
    "points",
    /^0,50 16\.6\d*,0 .* 100,0$/,
  );
  await expect(game.message).toContainText("2. O plays 1,2. A mistake");
  await game.shows("XO./.../...");
  await expect(game.cell("2,2")).toHaveAccessibleName(/a better move/);
  await game.button("Show how").click();
  await game.button("Last").click();
  await expect(game.message).toContainText("wins at once");
  await game.button("Close").click();
  await page.getByRole("slider").fill("7");
  await expect(game.message).toContainText("7. X plays 1,3.");
  await game.button("Close").click();
  await game.button("Retry").click();
  await expect(game.message).toHaveText("Try again from move 2.");
  await game.shows("X../.../...");
});

test("a puzzle refutes a wrong try, takes a right one, and leaves the game waiting", async ({
  game,
}) => {
  await game.open("#moves=2,2");
  await game.open("#puzzle&moves=1,1+2,1");
  await expect(game.status).toHaveText("X to move: find the win.");
  await game.play("3,3");
  await expect(game.message).toContainText("No, 3,3 only draws. O answers 2,2.");
  await game.play("1,3");
  await expect(game.status).toHaveText("Solved!");
  await game.button("Next puzzle").click();
  await expect(game.status).toContainText("to move: find the");
  await game.button("Puzzles").click();
  await game.shows(".../.X./...");
});

test("a rule is chosen with its sentence, and the mark that will vanish is shown", async ({
  game,
  page,
}) => {
  await game.open("#size=9&moves=");
  await game.button("Settings").click();
  await page.getByRole("combobox", { name: "Rule" }).selectOption("Vanishing");
  await expect(page.getByRole("dialog")).toContainText("a fourth removes your oldest");
  await game.button("Done").click();
  await game.play("1,1 2,1 1,2 2,2 3,3 3,2");
  await expect(game.cell("1,1")).toHaveAccessibleName(/vanishes next/);
  await game.play("1,3");
  await page.reload();
  await game.shows(".XX/OO./.OX");
  expect(await game.cellsWith("[data-vanishing]")).toBe("2,1");
});

test("the settings choose the side, the board and the players", async ({ game, page }) => {
  await game.open();
  await game.button("Settings").click();
  await page.getByRole("radio", { name: "5×5" }).check();
  await page.getByRole("combobox", { name: "Columns" }).selectOption("4");
  await page.getByRole("combobox", { name: "In a row" }).selectOption("3");
  await page.getByRole("radio", { name: "O, second" }).check();
  await game.button("Done").click();
  await expect(page.getByRole("grid")).toHaveAccessibleName("5x4, 3 in a row");
  await game.hasMarks(1);
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("Two players");
  await game.play("1,1 2,2");
  await game.shows("X.../.O../..../..../....");
});

test("where cells are too small for a thumb, a tap only aims", async ({ game, hasTouch }) => {
  await game.open("#size=15");
  if (hasTouch) {
    await game.cell("8,8").tap();
    await game.cell("8,9").tap();
    await game.button("Down").tap();
    await game.hasMarks(0);
    await game.button("Play here").tap();
    await game.cell("1,1").tap();
    await game.cell("1,1").tap();
  } else {
    await game.play("9,9 1,1");
  }
  expect([await game.cellsWith("[data-side=X]"), await game.cellsWith("[data-side=O]")]).toEqual([
    "9,9",
    "1,1",
  ]);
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
  for (const button of ["Undo", "New game"]) {
    await game.cell("8,8").press("Enter");
    await expect(game.status).toHaveText("The computer is thinking…");
    await expect(page.locator("html")).toHaveAttribute("data-worker", "busy");
    await game.button(button).click();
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
      await game.open();
      await expect(page).toHaveTitle(title);
      await expect(game.status).toHaveText(status);
      await page.locator("[aria-haspopup]").click();
      await page.getByRole("radio", { name: "Norsk" }).check();
      await page.getByRole("radio", { name: "Nederlands" }).check();
      await page.reload();
      await expect(page.locator("html")).toHaveAttribute("lang", "nl");
    });
  });
}
