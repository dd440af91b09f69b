// The board of Study.

import { expect, LOST, test } from "./game.ts";

const RECORD = "(;GM[4]SZ[15];B[hh]C[<b>centre</b>];W[ii](;B[gg])(;B[ig]C[sharper];W[gi]))";

test("a record's variations are shown, added to, kept and downloaded", async ({ game, page }) => {
  await game.open();
  await game.openFile("club.sgf", Buffer.from(RECORD));
  await expect(page.locator(".moves button")).toContainText(["1. h8", "2. i7", "3. g9", "3. i9"]);
  await page.locator(".moves button").first().press("Enter");
  await expect(game.sentence).toHaveText("“<b>centre</b>”");
  await game.cell("8,9").press("Enter");
  await expect(game.status).toHaveText("Variation: move 2");
  await expect(game.cell("8,9")).toHaveAccessibleName(/White, move 2/);
  await game.press("More", "Comment");
  await page.getByRole("textbox").fill("direct [!]");
  await page.keyboard.press("Escape");

  await game.open("?again#review");
  await game.press("Export");
  const record = (await game.download("Record (.sgf)")).toString().replaceAll("\n", "");
  expect(record).toContain("(;W[ii](;B[gg])(;B[ig]C[sharper];W[gi]))(;W[ih]C[direct [!\\]]))");
});

test("comments are read in the character set that the record names", async ({ game }) => {
  await game.open();
  await game.openFile(
    "old.sgf",
    Buffer.from("(;CA[gb2312]SZ[15]RU[0];B[hh]C[\xce\xe5])", "latin1"),
  );
  await expect(game.sentence).toHaveText("“五”");
});

test("three candidates come, proved or estimated, and each has a line", async ({ game, page }) => {
  const candidates = page.locator(".candidates button");
  await game.open("#size=15&moves=8,8+7,7");
  await game.open("#review");
  await expect(candidates).toHaveText([/≈/, /≈/, /≈/]);
  await game.open("#moves=1,1+2,1");
  await game.open("#review");
  await expect(candidates).toHaveText([/wins/, /wins/, /wins/]);
  await candidates.first().press("Enter");
  await game.press("Last");
  await game.hasMarks(7);
  await page.keyboard.press("Escape");
  await game.shows("X../O../...");
});

test("the analysis stops while the tab is hidden", async ({ game, page }) => {
  await page.addInitScript(() => {
    const busy = new Set<Worker>();
    const { postMessage, terminate } = Worker.prototype;
    Object.assign(Worker.prototype, {
      postMessage(this: Worker, task: unknown) {
        busy.add(this);
        postMessage.call(this, task);
      },
      terminate(this: Worker) {
        busy.delete(this);
        terminate.call(this);
      },
    });
    const hide = (value: boolean) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    Object.assign(window, { busy, hide });
  });
  await game.open("#size=15&moves=8,8");
  await game.open("#review");
  await expect(page.locator(".candidates button")).toHaveCount(3);
  for (const [isHidden, workers] of [
    [true, 0],
    [false, 1],
  ]) {
    await page.evaluate(`hide(${isHidden})`);
    await page.waitForTimeout(300);
    await expect.poll(() => page.evaluate("busy.size")).toBe(workers);
  }
});

test("it opens at the decisive move, and play goes on from any position as either side", async ({
  game,
}) => {
  await game.open(LOST);
  await game.press("More", "Study");
  await expect(game.status).toHaveText("Move 2 of 7");
  await game.press("Play from here", "Play as O");
  await game.hasMarks(3);
  await expect(game.status).toHaveText("Your turn");
  await game.go("games");
  await expect(game.games.first()).toContainText("The computer wins");
});

test("a position is set up by tapping, and an impossible one is explained", async ({
  game,
  page,
}) => {
  await game.open("#games");
  await game.press("Set up");
  await game.play("1,1 2,2 1,2 2,2");
  await expect(game.sentence).toContainText("too many marks of X");
  await expect(game.button("Study")).toHaveAttribute("aria-disabled", "true");
  await game.play("3,3");
  await game.press("Study");
  await game.shows("XX./.../..O");
  await expect(page.locator(".candidates button").first()).toContainText("1,3");
  await game.press("More", "Change this position");
  await game.play("1,2");
  await game.shows("X../.../..O");
});

test("a verdict that arrives while More is open leaves the focus where it is", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => addEventListener("release", resolve));
    Worker.prototype.postMessage = function (task) {
      released.then(() => postMessage.call(this, task));
    };
  });
  await game.open();
  await game.openFile("club.sgf", Buffer.from("(;SZ[5];B[aa];W[ee];B[ba])"));
  await game.press("More");
  await game.button("Change this position").focus();
  const texts = page.getByRole("dialog").getByRole("paragraph");
  await expect(texts).toHaveCount(0);
  await page.dispatchEvent("body", "release");
  await expect(texts).toHaveCount(1);
  await expect(game.button("Change this position")).toBeFocused();
});

test("a renju record is only stepped through, until it is asked for as a plain game", async ({
  game,
  page,
}) => {
  const moves = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ig];B[da]";
  await game.open("#moves=2,2");
  await game.openFile("club.sgf", Buffer.from(`(;SZ[9]RU[Renju]${moves})`));
  await expect(game.sentence).toContainText('"Renju" is not played here');
  await expect(game.cell("1,1")).not.toHaveAccessibleName(/line/);
  await expect(game.button("Share")).toBeDisabled();
  await game.press("Previous");
  await game.hasMarks(10);
  await expect(page.locator(".candidates li, .graph, .value")).toHaveCount(0);
  await game.press("Export");
  expect(String(await game.download("Record (.sgf)"))).toContain("RU[Renju]");
  await game.go("play");
  await game.shows(".../.X./...");
  await game.go("games");
  await game.games.filter({ hasText: "Renju" }).click();
  await game.press("Study as plain");
  await expect(page.locator(".graph")).toBeVisible();
});

test("keys step through the game wherever the focus is, and Tab still leads onto the board", async ({
  game,
  page,
}) => {
  await game.open("#moves=1,1+2,2+3,3");
  await game.open("#review");
  await game.cell("1,1").click({ force: true });
  for (const [key, status] of [
    ["ArrowLeft", "Move 2 of 3"],
    ["Home", "The start"],
    ["End", "Move 3 of 3"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(game.status).toHaveText(status);
  }
  await game.button("Settings").focus();
  await page.keyboard.press("ArrowLeft");
  for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(game.cell("1,2")).toBeFocused();
  await expect(game.status).toHaveText("Move 2 of 3");
});

test("a dropped record is exported as a picture and as text, under its players' names", async ({
  game,
  page,
}) => {
  await game.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(
      new File(["(;SZ[15]RU[0]PB[Ada]PW[../Bo]DT[2026-10-09];B[hh];W[ig])"], "a.sgf"),
    );
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await game.press("Export");
  await expect(page.getByLabel("The moves as text")).toHaveValue("h8 i9");
  const download = page.waitForEvent("download");
  const picture = await game.download("Picture (.png)");
  expect((await download).suggestedFilename()).toBe("Ada-Bo-2026-10-09.png");
  expect(picture.subarray(1, 4).toString()).toBe("PNG");
});

test("a review is there at once after a reload", async ({ game, page }) => {
  await game.open("#size=15&moves=8,8+7,7+8,9+7,9+8,7+1,1+8,10+8,11+8,6");
  await game.open("#review");
  await expect(game.status).toContainText("6");
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 20_000 });
  const sentence = await game.sentence.innerText();
  // Without a Worker, nothing can be searched again.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.reload();
  await expect(game.sentence).toHaveText(sentence);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});
