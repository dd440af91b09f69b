import { expect, test } from "./game.ts";

test("a reload keeps the game, the score, and what can be undone and redone", async ({
  game,
  page,
}) => {
  await game.open("#moves=1,1+2,1+1,2+2,2+1,3");
  await game.button("Play again").click();
  await game.play("2,2 3,3");
  await game.button("Undo").click();
  await page.reload();
  await game.shows(".../.X./...");
  await expect(page.getByRole("listitem").first()).toHaveText("X Player X 1");
  await game.button("Redo").click();
  await game.shows(".../.X./..O");
  for (let steps = 0; steps < 3; steps++) await game.button("Undo").click();
  await game.shows("XXX/OO./...");
});

test("two tabs keep their own games, and both come back after being closed", async ({ game }) => {
  await game.open("#moves=1,1");
  const other = await game.newTab("#moves=3,3");
  await game.play("1,2");
  await other.play("3,2");
  await game.page.reload();
  await game.shows("XO./.../...");
  await Promise.all([game.page.close(), other.page.close()]);
  await (await game.newTab()).shows(".../.../.OX");
  await (await game.newTab()).shows("XO./.../...");
});

test("even without locks, a tab does not write over another's game", async ({ game, context }) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "locks"));
  await game.open("#moves=1,1");
  const other = await game.newTab();
  await other.play("3,3");
  await game.play("2,2");
  await Promise.all([game.page.reload(), other.page.reload()]);
  await game.shows("X../.O./...");
  await other.shows("X../.../..O");
});

test("without storage it still plays, and the address keeps the game", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await game.open();
  await game.play("2,2");
  await game.hasMarks(2);
  const board = await game.board();
  await page.reload();
  await game.shows(board);
});

test("a damaged stored game gets its cause once, and is kept aside", async ({ game, page }) => {
  await game.open("#moves=1,1+2,2");
  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage))
      localStorage.setItem(key, text.replace("2,2", "<b>"));
  });
  await page.reload();
  await expect(game.message).toContainText('Your last game could not be opened: Move 2 ("<b>")');
  await page.reload();
  await expect(game.message).toContainText("Get 3 in a row");
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain("1,1+<b>");
});

test("after one visit it plays offline, and can be installed", async ({ game, page, site }) => {
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.stop();
  const offline = await game.newTab("?from=chat#o=best&moves=1,1");
  await offline.shows("X../.O./...");
});

test("a new version is picked up, and the game goes on in it", async ({ game, page, site }) => {
  await game.open("#moves=1,1");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.edit = (name, contents) => {
    if (name === "index.html") return String(contents).replace("<body>", '<body data-version="2">');
    return name === "sw.js"
      ? String(contents).replace(/(index\.html",revision:")/, "$1new")
      : contents;
  };
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-version", "2");
  await game.shows("X../.../...");
});
