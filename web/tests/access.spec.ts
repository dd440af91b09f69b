import { expect, LOST, test } from "./game.ts";

test("a whole game by keyboard, with every move and the result announced", async ({
  game,
  page,
}) => {
  await game.open("#o=best&moves=1,2+2,2");
  for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press("Tab");
  await expect(game.cell("2,2")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.log).toContainText("Cell 2,2 is taken");
  for (const key of ["ArrowUp", "ArrowUp", "Home", "Space"]) await page.keyboard.press(key);
  await expect(game.log).toContainText("You play 1,1.");
  await expect(game.log).toContainText("The computer plays 1,3. Your turn");
  for (const key of ["PageDown", "End", "Enter"]) await page.keyboard.press(key);
  await expect(game.log).toContainText(
    "The computer plays 3,1. O has completed the diagonal from 1,3 to 3,1. The computer wins.",
  );
  await game.button("See what went wrong").press("Enter");
  await expect(game.log).toContainText("This is where it went wrong. You played 3,3.");
  await game.button("Next").press("Enter");
  await expect(game.log).toContainText("O answers 3,1.");
  await page.keyboard.press("7");
  await expect(game.log).toContainText("Yes, that move does not lose.");
  await expect(game.log).not.toContainText("!.");
});

test("each screen is announced and has an address, and Back and Escape lead out", async ({
  game,
  page,
  site,
}) => {
  const isAt = async (address: string, said: string) => {
    await expect(page).toHaveURL(site.url + address);
    await expect(game.log.locator("p").last()).toContainText(said);
    await expect(page.locator("body :focus")).toHaveCount(1);
  };
  await game.open("#moves=1,1+2,1+1,2+2,2+1,3");
  for (const [button, address, said] of [
    ["Tic-tac-toe · Record", "#new", "New game."],
    ["Settings", "#settings", "Settings."],
    ["More", "", "More."],
  ] as const) {
    for (const leave of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
      await game.press(button);
      await isAt(address, said);
      await leave();
      await isAt("", "Play. X wins!");
      await expect(game.button(button)).toBeFocused();
    }
  }
  await game.go("games");
  await isAt("#games", "Games.");
  await page.locator(".game").click();
  await expect(page).toHaveURL(/#review$/);
  await expect(game.log).toContainText("Study.");
  await page.goBack();
  await isAt("#games", "Games.");
  await game.go("learn");
  await isAt("#learn", "Learn.");
  await page.locator('[data-lesson="block"]').click();
  await isAt("#learn/block", "Block. You are O. Two in a row!");
  await page.goBack();
  await game.press("Puzzles");
  await expect(page).toHaveURL(/#puzzle&/);
  await page.goBack();
  await isAt("#learn", "Learn.");
  await page.goBack();
  await isAt("#games", "Games.");
  await page.goBack();
  await isAt("", "Play.");
});

test("marks draw themselves, except for those who ask for no motion", async ({ game, page }) => {
  await game.open(LOST.replace("x=best&", ""));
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
