import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, type Game, test } from "./game.ts";

const SAVED = readFileSync("../tests/data/format-1.toml", "utf8");

async function share(game: Game) {
  await game.page.bringToFront();
  await game.button("Share").click();
  await expect(game.message).toContainText("The link is copied");
  return game.page.evaluate(() => navigator.clipboard.readText());
}

async function openFile(game: Game, name: string, buffer: Buffer) {
  await game.button("Settings").click();
  const chooser = game.page.waitForEvent("filechooser");
  await game.button("Open a game").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
}

test("two friends play by message, each seeing the other's last move", async ({
  game,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("#size=4&win=3&moves=2,2");
  const link = await share(game);
  expect(link).toBe(`${site.url}#size=4x4&win=3&moves=2,2`);

  const friend = await game.newTab(new URL(link).hash);
  await expect(friend.message).toContainText("The last move was X on 2,2.");
  await friend.play("1,1");
  await game.page.goto(await share(friend));
  await game.shows("O.../.X../..../....");
  expect(await game.cellsWith("[data-named]")).toBe("1,1");
  await expect(game.button("Go to your other game")).toHaveCount(0);
});

test("where the clipboard refuses, the link is shown", async ({ game, page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await game.open("#o=hard&moves=2,2+1,1");
  await game.button("Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(`${site.url}#o=hard&moves=2,2+1,1`);
});

test("a link puts a game in progress aside, one tap away", async ({ game, page }) => {
  await game.open("#moves=1,1");
  await game.open("#size=4&win=3&o=hard&moves=2,2+1,1");
  await game.shows("O.../.X../..../....");
  await page.reload();
  await game.button("Go to your other game").click();
  await game.shows("X../.../...");
});

test("a damaged link names its cause as text, and changes nothing", async ({ game, page }) => {
  await game.open("#moves=1,1");
  await game.open("#moves=2,2+<img/src=x>");
  await expect(game.message).toContainText('Could not open the link: Move 2 ("<img/src=x>")');
  await expect(page.locator("img")).toHaveCount(0);
  await game.shows("X../.../...");
});

test("a game of the command's opens in any encoding, and downloads unchanged", async ({
  game,
  page,
}) => {
  await game.open();
  await openFile(
    game,
    "old.toml",
    Buffer.from(`\ufeff${SAVED.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await expect(game.message).toContainText("The game is open.");
  await game.button("Settings").click();
  const download = page.waitForEvent("download");
  await game.button("Save the game").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(SAVED);
});

test("a damaged file names its cause as text", async ({ game }) => {
  await game.open();
  await openFile(game, "<i>.toml", Buffer.from("format = 1\nmoves = ['2,2', '2,2']"));
  await expect(game.message).toContainText("Could not load <i>.toml: line 2: Move 2");
  await openFile(game, "film.mp4", Buffer.alloc(2 << 20));
  await expect(game.message).toContainText("too large");
});

test("the whole site is under 450 KB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((file) =>
    file.isFile(),
  );
  const sizes = files.map(
    (file) => gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length,
  );
  expect(files.some((file) => file.name.endsWith(".wasm"))).toBe(true);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(450_000);
});

test("a club's game comes in as a record or as pasted moves, and goes out as a record", async ({
  game,
  page,
}) => {
  await game.open("#moves=1,1");
  await page.keyboard.press("9");
  await game.shows("X../.../..O");

  await openFile(game, "club.sgf", Buffer.from("(;SZ[5]C[\xb2];B[ab](;W[ee])(;W[aa]))", "latin1"));
  await game.shows("...../X..../...../...../....O");
  await expect(game.message).toContainText("Variations left out: 1.");

  await game.button("Settings").click();
  await page.getByLabel("Names of cells").selectOption("letters");
  await page.getByLabel("Or paste moves").fill("1. a1 e5 2. b1");
  await game.button("Open").click();
  await game.shows("....O/...../...../...../XX...");
  await expect(game.message).toContainText("The last move was X on b1.");

  await page.reload();
  await expect(game.cell("5,2")).toHaveAccessibleName(/^Row 1, column b: X/);
  await game.button("Settings").click();
  await page.getByLabel("File type").selectOption("psq");
  const download = page.waitForEvent("download");
  await game.button("Save the game").click();
  expect((await download).suggestedFilename()).toBe("tic-tac-toe.psq");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("1,5,0\r\n5,1,0\r\n2,5,0");
});
