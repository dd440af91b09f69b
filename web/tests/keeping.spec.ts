// No game is ever stranded. All of this runs on a slow processor too.

import { readFileSync } from "node:fs";
import { expect, test } from "./game.ts";

const RELEASED = JSON.parse(readFileSync("../tests/data/storage-1.json", "utf8"));

test("a reload, a duplicated tab and a new visit all show the game", async ({ game, page }) => {
  await game.open("#moves=1,1+2,2+3,3");
  await game.press("Undo");
  await page.reload();
  await game.shows("X../.O./...");
  const popup = page.waitForEvent("popup");
  await page.evaluate(() => void open(location.href));
  const duplicate = game.in(await popup);
  await duplicate.shows("X../.O./...");
  await duplicate.press("More", "Redo");
  await game.shows("X../.O./..X");
  await Promise.all([page.close(), duplicate.page.close()]);
  await (await game.newTab()).shows("X../.O./..X");
});

test("two tabs keep their own games, and the list has both after they are closed", async ({
  game,
}) => {
  await game.open();
  await game.play("1,1");
  await game.hasMarks(2);
  const own = await game.board();
  const other = await game.newTab("#moves=2,2");
  await other.play("3,3");
  await game.page.reload();
  await game.shows(own);
  await Promise.all([game.page.close(), other.page.close()]);
  const later = await game.newTab("#games");
  await expect(later.games).toContainText(["Send move", "Not finished"]);
  await later.games.last().click();
  await later.shows(own);
});

test("links in the middle of a game displace nothing, and erase no undone move", async ({
  game,
}) => {
  await game.open("#moves=1,1+2,2+1,2");
  await game.press("Undo");
  for (const link of ["#moves=1,1+2,2", "#moves=3,3", "#size=4&moves=1,1"]) await game.open(link);
  await game.go("games");
  await game.games.last().click();
  await game.press("More", "Redo");
  await game.play("1,3");
  await game.shows("XXO/.O./...");
  await game.go("games");
  await expect(game.games).toHaveCount(4);
});

test("without storage the address keeps the game, also past a bad link", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await game.open("#o=best");
  await game.play("1,1");
  await game.shows("X../.O./...");
  await expect(game.sentence).toContainText("cannot store your games");
  await game.open("#moves=9,9");
  await expect(game.sentence).toContainText("Could not open the link");
  await expect(page).toHaveURL(/#o=best&moves=1,1\+2,2$/);
  await game.go("games");
  await page.reload();
  await expect(game.games).toHaveCount(1);
  await game.go("play");
  await game.shows("X../.O./...");
});

test("all that the last release stored arrives in the list", async ({ game, page, site }) => {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), RELEASED);
  await game.open();
  await game.shows("X../.O./...");
  await expect(game.cell("1,1")).toHaveAccessibleName("Rij 3, kolom a: X");
  await game.go("games");
  await page.reload();
  await expect(game.games).toHaveCount(5);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("sitting");
});

test("a deleted game comes back, and a backup restores all elsewhere", async ({
  game,
  browser,
}) => {
  for (const link of ["#moves=1,1", "#o=best&moves=2,2+1,1", "#review"]) await game.open(link);
  await game.play("3,3");
  await game.go("games");
  await expect(game.sentence).toContainText("Keep a backup");
  await game.press("Delete");
  await expect(game.games).toHaveCount(1);
  await game.press("Undo delete");
  const backup = await game.download("Back up");

  const elsewhere = await game.newTab("#moves=3,3", await browser.newContext());
  await elsewhere.openFile("backup.json", backup);
  await expect(elsewhere.sentence).toContainText("2 games are new");
  await expect(elsewhere.games).toHaveCount(3);
  await elsewhere.page.context().close();
});

test("where the browser promises to keep the games, no backup is urged", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { wasAsked: true }));
  });
  await game.open("#o=best&moves=2,2+1,1");
  await game.go("games");
  await expect(game.games).toHaveCount(1);
  expect(await page.evaluate(() => "wasAsked" in window)).toBe(false);
  await game.open("#review");
  await game.play("3,3");
  await game.go("games");
  await page.waitForFunction(() => "wasAsked" in window);
  await expect(game.sentence).toBeEmpty();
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

test("with full storage, a restore says what does not fit, and closing the tab asks first", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // That much more does not fit, so half as much is tried next.
      }
    }
    localStorage.setItem("filler", filler.slice(500));
  });
  await game.openFile("backup.json", readFileSync("../tests/data/backup-2.json"));
  await expect(game.sentence).toContainText(
    "Part of the backup is restored: one game is new. 2 games could not be stored",
  );
  const question = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe("beforeunload");
  await (await question).accept();
});
