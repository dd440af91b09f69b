// What every test starts from: the built site under a sub-path, and a player's view of it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Like the plainest host, this one does not know WebAssembly's type. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const SUB_PATH = "/some/folder/";

export class Site {
  url = "";
  /** Changes a file as it is served. */
  edit = (_name: string, contents: Buffer): Buffer | string => contents;
  readonly #server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    const contents = await readFile(`dist/${name}`).catch(() => null);
    if (!contents || !path.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(this.edit(name, contents));
  });

  async start() {
    await new Promise<void>((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

export class Game {
  readonly page: Page;
  readonly #site: Site;

  constructor(page: Page, site: Site) {
    this.page = page;
    this.#site = site;
  }

  async open(fragment = "") {
    await this.page.goto(this.#site.url + fragment);
    await expect(this.cell("1,1")).toBeVisible();
    return this;
  }

  async newTab(fragment = "") {
    return new Game(await this.page.context().newPage(), this.#site).open(fragment);
  }

  cell(id: string) {
    return this.page.locator(`[data-cell="${id}"]`);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  get status() {
    return this.page.locator(".status");
  }

  get message() {
    return this.page.locator(".message");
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
      .map((row) => row.map((name) => name?.match(/: ([XO])/)?.[1] ?? ".").join(""))
      .join("/");
  }

  async shows(board: string) {
    await expect.poll(() => this.board()).toBe(board);
  }

  async hasMarks(count: number) {
    await expect.poll(async () => (await this.board()).replace(/[./]/g, "").length).toBe(count);
  }
}

export const test = base.extend<{ site: Site; game: Game }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the names of fixtures here.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },
  // In every test: no error, nothing that the security policy blocks, and no other host.
  game: async ({ page, context, site }, use) => {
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
    await use(new Game(page, site));
    expect(faults).toEqual([]);
  },
});

/** O, a person, has lost to the computer, and 1,2 was the mistake. */
export const LOST = "#x=best&moves=1,1+1,2+2,2+3,3+3,1+2,1+1,3";
