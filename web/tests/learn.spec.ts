// The courses, puzzles and old mistakes, as a player goes through them.

import { readFileSync } from "node:fs";
import { expect, MISSED_BLOCK, test } from "./game.ts";

/** The first answer of each task of each stage. */
function answers(course: string): string[][] {
  const stages = readFileSync(`../crates/app/courses/${course}.toml`, "utf8").split("[[stage]]");
  const first = ([, board = ""]: string[]) => {
    const rows = board.trim().split(/[/\s]/);
    const row = rows.findIndex((cells) => cells.includes("*"));
    return `${row + 1},${(rows[row]?.indexOf("*") ?? 0) + 1}`;
  };
  return stages.slice(1).map((stage) => [...stage.matchAll(/board = "+([^"]+)"/g)].map(first));
}

for (const [course, start] of [
  ["tic-tac-toe", "three"],
  ["five-in-a-row", "fours"],
] as const) {
  test(`${course} is passed by keyboard, and its stars outlast a reload`, async ({
    game,
    page,
  }) => {
    await game.open("#learn");
    await page.locator(`[data-lesson="${start}"]`).press("Enter");
    const stages = answers(course).filter((cells) => cells.length > 0);
    for (const cell of stages.flat()) {
      await game.cell(cell).press("Enter");
      await expect(game.status).toHaveText("Well done!");
      await page.locator(".bar [data-primary]").press("Enter");
    }
    await game.open("?again#learn");
    await expect(page.getByRole("img", { name: "Stars: 3 of 3" })).toHaveCount(stages.length);
  });
}

test("the last stage is held from both sides by whoever takes the hints", async ({
  game,
  page,
}) => {
  await game.open("#learn/unbeatable");
  for (const mark of ["X", "O"]) {
    await expect(game.status).toHaveText(`You are ${mark}`);
    while ((await game.status.textContent()) !== "Well done!") {
      await expect(page.locator("[data-mover]")).toBeAttached();
      await game.button("Hint").press("Enter");
      await page.locator("[data-role=better]").press("Enter");
      await expect(page.locator("[data-mover], .bar [data-primary]")).toBeAttached();
    }
    await page.locator(".bar [data-primary]").press("Enter");
  }
  await expect(page.locator('[data-lesson="unbeatable"] [role=img]')).toHaveAccessibleName(
    /1 of 3/,
  );
});

test("a theme is chosen, and its puzzle is still there after another board", async ({
  game,
  page,
}) => {
  await game.open("#puzzles");
  const choose = async (name: string, theme?: string) => {
    await page.locator(".chip").press("Enter");
    await game.choose(name);
    if (theme) await page.getByLabel("Theme").selectOption(theme);
    await game.button("Start").press("Enter");
    await expect(page.locator("[data-mover]")).toBeAttached();
  };
  await choose("Tic-tac-toe", "Two threats");
  await expect(page.locator(".goal")).toHaveText("Two threats");
  const board = await game.board();
  await choose("Five in a row");
  await game.open("?again#puzzles");
  await choose("Tic-tac-toe");
  await game.shows(board);
});

test("a lost game comes back until it is solved, and leads to its lesson", async ({
  game,
  page,
}) => {
  await game.open(MISSED_BLOCK);
  await game.press("See what went wrong");
  await expect(page.locator("[data-role=mistake]")).toBeAttached();
  await game.press("More", "The lesson: Block");
  await expect(page).toHaveURL(/#learn\/block$/);
  await game.go("learn");
  await game.press("My mistakes (1)");
  await game.shows(".X./OO./..X");
  await game.play("2,3");
  await expect(game.status).toHaveText("Well done!");
  await game.press("Next");
  await expect(game.sentence).toContainText("no mistakes left");
});

test("the puzzle of the day is the same for everybody, and its result can be shared", async ({
  game,
  page,
  browser,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const other = game.in(await browser.newPage());
  for (const [player, hour] of [
    [game, "00:30"],
    [other, "23:30"],
  ] as const) {
    await player.page.clock.setFixedTime(new Date(`2027-01-05T${hour}`));
    await player.open("#daily");
    await expect(player.page.locator("[data-mover]")).toBeAttached();
  }
  await other.shows(await game.board());
  await other.page.context().close();
  while ((await game.status.textContent()) !== "Solved!") {
    await game.button("Hint").press("Enter");
    await page.locator("[data-role=better]").press("Enter");
    await expect(page.locator(".message")).toHaveAttribute("aria-busy", "false");
  }
  await game.press("Share result");
  await expect(game.sentence).toHaveText("Your result is copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^I solved puzzle of the day #5\. .*#daily$/,
  );
});
