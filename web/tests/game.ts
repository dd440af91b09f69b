// What every test starts from: a player's view of the built site.

import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { Site } from "./site.ts";

export { expect };

const MARKS: Record<string, string> = { X: "X", O: "O", Black: "X", White: "O" };

let resumedGames = 0;

export class Game {
  readonly page: Page;
  readonly #site: { url: string };
  readonly #slowdown: number;

  constructor(page: Page, site: { url: string }, slowdown: number) {
    this.page = page;
    this.#site = site;
    this.#slowdown = slowdown;
  }

  async open(fragment = "") {
    if (this.#slowdown > 1) {
      const browser = await this.page.context().newCDPSession(this.page);
      await browser.send("Emulation.setCPUThrottlingRate", { rate: this.#slowdown });
    }
    await this.page.goto(this.#site.url + fragment);
    await expect(this.page.locator("#page:not([data-loading]) main")).toBeVisible();
    return this;
  }

  async newTab(fragment = "", context = this.page.context()) {
    return this.in(await context.newPage()).open(fragment);
  }

  in(page: Page) {
    return new Game(page, this.#site, this.#slowdown);
  }

  /** Presses these buttons in turn. */
  async press(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }

  /** Answers "Play or watch?". The tab for playing has the same name as the button. */
  async takeSeat() {
    await this.page.getByRole("dialog").getByRole("button", { name: "Play", exact: true }).click();
  }

  async choose(...names: string[]) {
    for (const name of names) await this.page.getByRole("radio", { name, exact: true }).check();
  }

  async go(tab: "play" | "learn" | "games") {
    await this.page.locator(".tabs button").nth(["play", "learn", "games"].indexOf(tab)).click();
  }

  get games() {
    return this.page.locator("[data-game]");
  }

  get score() {
    return this.page.locator(".score li");
  }

  get sentence() {
    return this.page.locator(".sentence");
  }

  get log() {
    return this.page.getByRole("log");
  }

  async openFile(name: string, buffer: Buffer) {
    await this.go("games");
    await this.press("Open");
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Choose a game or a backup");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
  }

  /** Opens a game against `level` that counts for the score, as if it had been played here so far. */
  async resume(level: string, moves: string) {
    const id = `game${++resumedGames}`;
    const link = `#o=${level}&moves=${moves}`;
    const game = {
      format: 3,
      id,
      changed: Date.now(),
      link,
      undone: 0,
      kind: "computer",
      scoring: "counted",
    };
    await this.page.evaluate(
      (it) => localStorage.setItem(`noughts:game:${it.id}`, JSON.stringify(it)),
      game,
    );
    await this.open(`?${id}#games`);
    await this.page.locator(`[data-game=${id}] .game`).press("Enter");
  }

  async download(button: string) {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    return readFileSync(await (await download).path());
  }

  cell(id: string) {
    return this.page.locator(`[data-cell="${id}"]`);
  }

  button(name: string) {
    // With a sheet open, the last is the sheet's.
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  get status() {
    return this.page.locator(".status");
  }

  async play(moves: string) {
    for (const id of moves.split(" ")) await this.cell(id).click();
  }

  async cellsWith(selector: string) {
    const cells = this.page.locator(`[data-cell]${selector}`);
    return cells.evaluateAll((all) => all.map((cell) => cell.getAttribute("data-cell")).join(" "));
  }

  /** The marks as a screen reader has them, such as `X../.O./...`. */
  async board() {
    const rows = await this.page
      .getByRole("row")
      .evaluateAll((rows) =>
        rows.map((row) => [...row.querySelectorAll("button")].map((cell) => cell.ariaLabel)),
      );
    return rows
      .map((row) =>
        row.map((name) => MARKS[name?.match(/: (X|O|Black|White)/)?.[1] ?? ""] ?? ".").join(""),
      )
      .join("/");
  }

  async shows(board: string) {
    await expect.poll(() => this.board()).toBe(board);
  }

  async hasMarks(count: number) {
    await expect.poll(async () => (await this.board()).replace(/[./]/g, "").length).toBe(count);
  }
}

export const test = base.extend<{ site: Site; game: Game; slowdown: number }>({
  /** How many times slower the processor is. */
  slowdown: [1, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the names of fixtures here.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },
  // In every test: no error, nothing that the security policy blocks, and no other host.
  game: async ({ page, context, site, slowdown }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "console",
      (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
    );
    context.on(
      "request",
      (request) => request.url().includes(site.url) || faults.push(request.url()),
    );
    await use(new Game(page, site, slowdown));
    expect(faults).toEqual([]);
  },
});

/** O, a person, has lost to the computer, and 1,2 was the mistake. */
export const LOST = "#x=best&moves=1,1+1,2+2,2+3,3+3,1+2,1+1,3";

/** X, a person, has played 3,2 and not blocked on 2,3. */
export const MISSED_BLOCK = "#o=best&moves=1,2+2,2+3,3+2,1+3,2+2,3";

/** X, a person, draws by playing 3,3. */
export const ALMOST_DRAWN = "1,1+2,2+1,2+1,3+3,1+2,1+2,3+3,2";
