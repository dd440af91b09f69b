// The main paths in Safari's engine: WebKitGTK, through its own WebDriver. It needs a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { Builder, By, Key, type WebDriver } from "selenium-webdriver";
import { test as base, expect, MISSED_BLOCK } from "./game.ts";
import { hiddenThings } from "./hidden.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

class WebKit {
  readonly driver: WebDriver;
  readonly #url: string;

  constructor(driver: WebDriver, url: string) {
    this.driver = driver;
    this.#url = url;
  }

  async open(fragment = "") {
    await this.driver.get(this.#url + fragment);
    await this.has("#page[data-loading]", "", "id");
  }

  /** Waits until these have this text, or this attribute. */
  async has(selector: string, expected: string, attribute = "") {
    const read = (selector: string, attribute: string) =>
      [...document.querySelectorAll(selector)]
        .map((one) => (attribute ? one.getAttribute(attribute) : one.textContent))
        .join(" | ");
    await expect.poll(() => this.driver.executeScript(read, selector, attribute)).toBe(expected);
  }

  hasMarks = (cells: string) => this.has("[data-cell][data-side]", cells, "data-cell");

  /** Cells, and the labels of buttons and options. */
  async press(...names: string[]) {
    for (const name of names) {
      const path = `(//*[self::button or self::label][@data-cell="${name}" or @aria-label="${name}" or normalize-space()="${name}"])[last()]`;
      await this.has(".tap-blocker", "", "class");
      await expect(() => this.driver.findElement(By.xpath(path)).click()).toPass();
    }
  }

  async hidesNothing() {
    expect(await this.driver.executeScript(hiddenThings, false)).toEqual([]);
  }
}

const test = base.extend<{ webkit: WebKit }>({
  webkit: async ({ site }, use) => {
    test.skip(process.platform !== "linux", "WebKitGTK runs on Linux");
    const port = await freePort();
    const env = { ...process.env, LANGUAGE: "en", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    const server = spawn(
      "xvfb-run",
      ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
      {
        env,
        detached: true,
        stdio: "ignore",
      },
    );
    await once(server, "spawn");
    try {
      const address = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${address}/status`)).toPass();
      const builder = new Builder().usingServer(address);
      const driver = await builder.withCapabilities({ browserName: "MiniBrowser" }).build();
      await driver.manage().window().setRect({ width: 400, height: 700 });
      await use(new WebKit(driver, site.url));
      await driver.quit();
    } finally {
      if (server.pid) process.kill(-server.pid);
    }
  },
});

test("a game against the computer is played, kept and listed", async ({ webkit }) => {
  await webkit.open();
  await webkit.press("New");
  await webkit.hidesNothing();
  await webkit.press("10", "Start", "1,1");
  await webkit.hasMarks("1,1 | 2,2");
  await webkit.hidesNothing();
  await webkit.driver.navigate().refresh();
  await webkit.hasMarks("1,1 | 2,2");
  await webkit.press("Settings");
  await webkit.driver.actions().sendKeys(Key.ESCAPE).perform();
  await webkit.has("dialog h2", "");
  await webkit.press("Games", "Delete");
  await webkit.has("[data-game] b", "");
  await webkit.press("Undo delete");
  await webkit.has("[data-game] b", "Not finished");
  await webkit.hidesNothing();
  await webkit.driver.navigate().back();
  await webkit.has("h1", "Play");
});

test("a loss is corrected and studied, a puzzle solved, and five in a row answered", async ({
  webkit,
}) => {
  await webkit.open(MISSED_BLOCK);
  await webkit.press("See what went wrong");
  await webkit.has(".sentence", "You played here.");
  await webkit.hidesNothing();
  await webkit.press("2,3");
  await webkit.has(".status", "Well done!");
  await webkit.press("More", "Study");
  await webkit.has(".status", "Move 5 of 6");
  await webkit.hidesNothing();
  await webkit.open("#puzzle&moves=1,1+2,1+1,2+2,2");
  await webkit.has(".status", "X to move: find the win.");
  await webkit.press("1,3");
  await webkit.has(".status", "Solved!");
  await webkit.open("#size=15&o=best&moves=8,8");
  await webkit.has("[data-cell][data-last]", "O", "data-side");
  await webkit.hidesNothing();
});

test("the last release's games arrive, and a friend's link goes on", async ({ webkit }) => {
  const stored = JSON.parse(readFileSync("../tests/data/storage-1.json", "utf8"));
  await webkit.open();
  await webkit.has("h1", "Play");
  await webkit.driver.executeScript(
    "localStorage.clear(); Object.assign(localStorage, arguments[0], { 'noughts:language': 'en' })",
    stored,
  );
  await webkit.open("?again#game=a&moves=3,1");
  await webkit.press("1,1");
  await webkit.has(".sentence", "You are O. Now send your move.");
  await webkit.open("?again#game=a&moves=3,1+1,1+3,2");
  await webkit.hasMarks("1,1 | 3,1 | 3,2");
  await webkit.press("Games");
  await webkit.has(
    "[data-game] b",
    "Your turn | Not finished | Not finished | Not finished | Not finished | X wins!",
  );
});
