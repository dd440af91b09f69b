import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, type Game, test } from "./game.ts";

const SAVED = readFileSync("../tests/data/format-1.toml", "utf8");

async function send(game: Game, button: string) {
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.page.bringToFront();
  await game.press(button);
  await expect(game.sentence).toContainText("The link is copied");
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test("two friends play by link, and each is told the one next step", async ({ game, browser }) => {
  await game.open("#new");
  await game.choose("A friend, by link");
  await game.press("Start");
  await expect(game.sentence).toHaveText("You are X. Make your move.");
  await expect(game.button("Hint")).toHaveCount(0);
  await expect(game.button("Share")).toBeDisabled();
  await game.play("2,2");
  await expect(game.status).toHaveText("Your friend's turn");
  const invitation = new URL(await send(game, "Invite")).hash;
  await game.page.reload();
  await expect(game.sentence).toHaveText("You are X. Wait for your friend's link, and open it.");

  const friend = await game.newTab(invitation, await browser.newContext());
  await expect(friend.sentence).toHaveText("You are O. Make your move.");
  await friend.play("1,1");
  await expect(friend.sentence).toHaveText("You are O. Now send your move.");
  await game.page.goto(await send(friend, "Send move"));
  await friend.page.context().close();
  await game.shows("O../.X./...");
  await game.open(invitation);
  await expect(game.sentence).toContainText("That was an older link");
  await game.open("#o=easy&moves=");
  await game.press("Games , One game waits for you");
  await expect(game.games).toContainText(["Your turn"]);
  await expect(game.games).toHaveCount(1);
});

test("a phone's own sheet is asked within the tap, for a link without tracking", async ({
  game,
  page,
  site,
}) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      Object.assign(window, { shared: [data?.url, window.event?.type] });
    };
  });
  await game.open("?fbclid=abc#o=hard&moves=2,2+1,1");
  await game.press("Share");
  expect(await page.evaluate("shared")).toEqual([`${site.url}#o=hard&moves=2,2+1,1`, "click"]);
});

test("where the clipboard refuses, the link is shown", async ({ game, page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await game.open("#o=hard&moves=2,2+1,1");
  await game.press("Share");
  await expect(page.getByRole("textbox")).toHaveValue(`${site.url}#o=hard&moves=2,2+1,1`);
});

test("a link opens as a messenger has left it", async ({ game }) => {
  for (const [link, board] of [
    ["#moves=1,1+2,2.", "X../.O./..."],
    ["#moves=1,2%2B2,2", ".X./.O./..."],
    ["#moves=1,3+2,2 your turn!", "..X/.O./..."],
  ] as const) {
    await game.open(link);
    await game.shows(board);
  }
});

test("a refusal names its cause as text, stands alone, and changes nothing", async ({
  game,
  page,
}) => {
  await game.open("#moves=1,1");
  await game.open("#moves=2,2+<img/src=x>");
  await expect(game.sentence).toHaveText([/^Could not open the link: Move 2 \("<img\/src=x>"\)/]);
  await expect(page.locator(".message")).not.toContainText("The game is open");
  await game.shows("X../.../...");
  await game.openFile("<i>.toml", Buffer.from("format = 1\nmoves = ['2,2', '2,2']"));
  await expect(game.sentence).toHaveText([/^Could not load <i>.toml: line 2: Move 2/]);
  await game.openFile("film.mp4", Buffer.alloc(33 << 20));
  await expect(game.sentence).toHaveText([/not a game/]);
  await game.openFile("all.sgf", Buffer.alloc(2 << 20, "(;B[aa])"));
  await expect(game.sentence).toHaveText([/too large/]);
  await expect(game.games).toHaveCount(1);
});

test("a game of the command's opens in any encoding, and downloads unchanged", async ({ game }) => {
  await game.open();
  await game.openFile(
    "old.toml",
    Buffer.from(`\ufeff${SAVED.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await expect(game.log).toContainText("The game is open.");
  await game.open("#review");
  await game.press("Export");
  expect(String(await game.download("Record (.toml)"))).toBe(SAVED);
});

test("a club's game comes in as a record or as pasted moves, and goes out as a record", async ({
  game,
  page,
}) => {
  await game.open();
  await game.openFile("club.sgf", Buffer.from("(;SZ[5]C[\xb2];B[ab](;W[ee])(;W[aa]))", "latin1"));
  await game.shows("...../X..../...../...../....O");
  await expect(page.locator(".moves [data-branch]")).toContainText("2. 1,1");

  await game.press("Settings");
  await page.getByLabel("Coordinates").selectOption("h8");
  await game.choose("Stones");
  await game.press("Done", "Games", "Open");
  await page.getByLabel("Or paste moves").fill("1. a1 e5 2. a1");
  await page.getByRole("combobox").selectOption("5×5");
  await game.press("Open");
  await expect(page.locator("dialog .notice")).toContainText("taken");
  await expect(page.getByLabel("Or paste moves")).toHaveValue("1. a1 e5 2. a1");
  await page.getByLabel("Or paste moves").fill("1. a1 e5 2. b1");
  await game.press("Open");
  await game.shows("....O/...../...../...../XX...");
  await expect(game.log).toContainText("The last move was Black on b1.");

  await page.reload();
  await expect(game.cell("5,2")).toHaveAccessibleName(/^Row 1, column b: Black/);
  await expect(game.cell("5,2").locator(".stone")).toBeVisible();
  await game.press("Export");
  expect(String(await game.download("Record (.psq)"))).toContain("1,5,0\r\n5,1,0\r\n2,5,0");
});

test("a thousand games are all listed, and deleting one draws no other again", async ({
  game,
  page,
}) => {
  const moves = "8,8+7,9+9,9+7,7+7,8+9,8+8,10+8,7";
  const games = Array.from({ length: 1000 }, (_, n) => ({
    ...{ id: `g${n}`, changed: n, link: `#size=15x15&moves=${moves}`, undone: 0, turn: "X" },
    ...{ opponent: "device", side: "X", tally: "open" },
  }));
  await game.open();
  await game.openFile("many.json", Buffer.from(JSON.stringify({ format: 2, games })));
  await expect(game.games).toHaveCount(1000, { timeout: 45_000 });
  await page.evaluate(() =>
    Object.assign(document.querySelector("[data-game=g5]") ?? {}, { id: "old" }),
  );
  await page.locator("[data-game=g999] [title=Delete]").click();
  await expect(game.games).toHaveCount(999);
  await expect(page.locator("#old")).toHaveAttribute("data-game", "g5");
});

test("the whole site is under 1 MB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((file) =>
    file.isFile(),
  );
  const sizes = files.map(
    (file) => gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length,
  );
  expect(files.some((file) => file.name.endsWith(".wasm"))).toBe(true);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
});

test("the module that the first board waits for has no engine in it", () => {
  for (const model of ["in_a_row", "ultimate"]) {
    const weights = readFileSync(`../crates/game/src/engine/${model}/weights.bin`).subarray(-64);
    const has = (name: string) => readFileSync(`generated/${name}_bg.wasm`).includes(weights);
    expect([has("noughts"), has("worker")]).toEqual([false, true]);
  }
});
