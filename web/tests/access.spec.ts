import axe from "axe-core";
import { expect, type Game, LOST, test } from "./game.ts";

const STATES: Record<string, (game: Game) => Promise<unknown>> = {
  start: (game) => game.open(),
  values: async (game) => {
    await game.open("#moves=1,1+2,1");
    await game.page.locator(".buttons button").nth(3).click();
    await game.page.locator(".buttons button").nth(2).click();
    await expect(game.page.locator(".ghost")).toBeVisible();
  },
  review: async (game) => {
    await game.open(LOST);
    await game.page.locator(".buttons button").nth(2).click();
    await expect(game.page.locator(".ghost")).toBeVisible();
  },
  puzzle: async (game) => {
    await game.open("#puzzle&rule=vanishing&moves=1,1+2,1+1,2+2,2+3,3+3,2");
    await expect(game.page.locator(".board[data-mover] [data-vanishing]")).toBeVisible();
  },
  largest: (game) => game.open("#size=20&moves=1,1+20,20"),
  error: (game) => game.open(`#${"w".repeat(300)}=1`),
  settings: async (game) => {
    await game.open("#o=easy");
    await game.page.locator("[aria-haspopup]").click();
  },
};

for (const [colorScheme, locale] of [
  ["light", "nl"],
  ["dark", "nb"],
] as const) {
  test.describe(`${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale, reducedMotion: "reduce" });
    test("axe reports nothing, and nothing sticks out", async ({ game, page, viewport }) => {
      for (const [name, reach] of Object.entries(STATES)) {
        await reach(game);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
        expect(violations, name).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(
          viewport?.width,
        );
      }
    });
  });
}

test("a whole game by keyboard, with every move and the result announced", async ({
  game,
  page,
}) => {
  await game.open("#o=best&moves=1,2+2,2");
  for (let tabs = 0; tabs < 5; tabs++) await page.keyboard.press("Tab");
  await expect(game.cell("2,2")).toBeFocused();
  await page.keyboard.press("Enter");
  const log = page.getByRole("log");
  await expect(log).toContainText("Cell 2,2 is taken");
  for (const key of ["ArrowUp", "ArrowUp", "Home", "Space"]) await page.keyboard.press(key);
  await expect(log).toContainText("You play 1,1.");
  await expect(log).toContainText("The computer plays 1,3. Your turn");
  for (const key of ["PageDown", "End", "Enter"]) await page.keyboard.press(key);
  await expect(log).toContainText(
    "The computer plays 3,1. O has completed the diagonal from 1,3 to 3,1. The computer wins.",
  );
  await expect(log).toContainText("Move 5, on 3,3, lost the game");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(game.status).toHaveText("Review: move 5 of 6");
  await page.keyboard.press("Enter");
  await expect(game.status).toHaveText("Review: move 6 of 6");
});

test("marks draw themselves, except for those who ask for no motion", async ({ game, page }) => {
  await game.open(LOST);
  const moving = () =>
    page.evaluate(
      () =>
        [...document.querySelectorAll("*")].filter(
          (one) => getComputedStyle(one).animationName !== "none",
        ).length,
    );
  expect(await moving()).toBeGreaterThan(7);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
});
