// Live games: browsers of their own, and the real program over plain HTTP.

import type { Page } from "@playwright/test";
import axe from "axe-core";
import jsQR from "jsqr";
import { launchOptions } from "../scripts/browser.js";
import { test as base, expect, Game } from "./game.ts";
import { faultsInEverySize } from "./hidden.ts";
import { PLAIN_HOST, Server, startProxy } from "./server.ts";
import { wordsOf } from "./states.ts";

type Visit = (link: string, locale?: string) => Promise<Game>;

const test = base.extend<{ server: Server; visit: Visit }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the names of fixtures here.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.stop();
  },
  // Each visit is another person, who shares no storage with the others.
  visit: async ({ browser }, use) => {
    const [pages, faults] = [[] as Page[], [] as string[]];
    await use(async (link, locale = "en-GB") => {
      const page = await browser.newPage({ locale, reducedMotion: "reduce" });
      pages.push(page);
      page.on("pageerror", (error) => faults.push(error.message));
      const [url = "", fragment] = link.split(/(?=#)/);
      return new Game(page, { url }, 1).open(fragment);
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(faults).toEqual([]);
  },
});

const args = [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, "--ignore-certificate-errors"];
test.use({ launchOptions: { ...launchOptions, args: [...args, "--no-proxy-server"] } });

async function invite(visit: Visit, url: string, ...choices: string[]) {
  const host = await visit(`${url}#new`);
  await host.choose("A friend, by link", ...choices);
  await host.press("Start");
  return { host, link: await host.page.getByRole("textbox").inputValue() };
}

async function meet(visit: Visit, url: string, ...choices: string[]) {
  const { host, link } = await invite(visit, url, ...choices);
  const guest = await visit(link);
  await guest.takeSeat();
  await expect(host.page.getByRole("dialog")).toBeHidden();
  return { host, guest, link };
}

async function play(first: Game, second: Game, moves: string) {
  for (const [place, cell] of moves.split(" ").entries()) {
    const mover = place % 2 ? second : first;
    await expect(mover.status).toHaveText("Your turn");
    await mover.play(cell);
  }
}

const setHidden = ({ page }: Game, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("one link: a game, a watcher, a restart of the server, and a rematch", async ({
  server,
  visit,
}) => {
  const { host, link } = await invite(visit, server.url);
  expect(await host.page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);
  const picture = await host.page.getByRole("img", { name: "The link as a QR code" }).screenshot();
  const { pixels, side } = await host.page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const canvas = new OffscreenCanvas(image.width, image.width).getContext("2d");
      canvas?.drawImage(image, 0, 0);
      const data = canvas?.getImageData(0, 0, image.width, image.width).data ?? [];
      return { pixels: [...data], side: image.width };
    },
    [...picture],
  );
  expect(jsQR(new Uint8ClampedArray(pixels), side, side)?.data).toBe(link);
  await host.press("Share the link");
  await expect(host.sentence).toContainText("The link is copied");

  const watcher = await visit(link);
  await watcher.press("Watch");
  await expect(watcher.sentence).toHaveText("You are watching.");
  const guest = await visit(link);
  await guest.takeSeat();
  await expect(guest.sentence).toHaveText("You are O. Wait for your friend's move.");
  await expect(host.button("Invite")).toHaveCount(0);
  await expect((await visit(link)).sentence).toHaveText("You are watching.");
  await expect(host.button("Hint")).toHaveCount(0);
  await play(host, guest, "1,1 2,1");
  await expect(watcher.cell("3,3")).toBeDisabled();
  await watcher.shows("X../O../...");
  await expect(host.log).toContainText("O plays 2,1. Your turn");

  await server.kill();
  await host.play("1,2");
  await expect(guest.sentence).toContainText("No connection");
  await server.start();
  await guest.shows("XX./O../...");
  await guest.page.reload();
  await play(guest, host, "2,2 1,3");
  await expect(guest.status).toHaveText("Your friend wins.");

  await host.press("Study");
  await guest.press("Play again", "Study");
  await expect(host.sentence).toHaveText("Your friend wants to play again. Do you?");
  await host.press("Yes");
  await play(guest, host, "2,2 3,3");
  await expect(host.score).toHaveText(["O You 1", "Draws 0", "X Friend 0"]);
  await watcher.shows(".../.X./..O");
  await guest.press("More", "Resign", "Resign");
  await expect(host.sentence).toHaveText("Your friend resigned.");
  await expect(guest.score).toHaveText(["X You 0", "Draws 0", "O Friend 2"]);

  await guest.go("games");
  await expect(guest.games).toContainText(["You resigned.", "Your friend wins."]);
  await guest.page.locator(".game").last().click();
  await expect(guest.page.locator("[data-role=mistake]")).toBeAttached();
});

test("in Ultimate, each move sends the friend to a board", async ({ server, visit }) => {
  const { host, guest } = await meet(visit, server.url, "Ultimate");
  await expect(host.status).toHaveText("Your turn");
  await host.cell("4,6").press("Enter");
  await expect(guest.status).toHaveText("Your turn");
  await guest.cell("9,9").press("Enter");
  await expect(guest.sentence).toContainText("wrong board; play in the top right board");
  await guest.cell("3,7").press("Enter");
  await host.hasMarks(2);

  await server.kill();
  await server.start();
  await host.page.reload();
  await expect(host.status).toHaveText("Your turn");
  await host.cell("9,9").press("Enter");
  await expect(host.sentence).toContainText("wrong board; play in the bottom left board");
  await host.cell("8,2").press("Enter");
  await guest.hasMarks(3);
});

test("taking back, being away, and a network that is lost", async ({ server, visit }) => {
  const { host, guest } = await meet(visit, server.url);
  await play(host, guest, "1,1 2,2");
  await host.shows("X../.O./...");
  await host.press("Undo");
  await guest.press("No");
  await expect(host.sentence).toHaveText("Your friend says no.");
  await host.press("Undo");
  await guest.press("Yes");
  await host.shows(".../.../...");

  await setHidden(guest, true);
  await expect(host.sentence).toHaveText("Your friend is away for now.");
  await host.play("3,3");
  await setHidden(guest, false);
  await guest.shows(".../.../..X");

  // The move outlasts the page that it was made on.
  await guest.page.route("**/moves", (route) => route.abort());
  await guest.play("1,1");
  await expect(guest.sentence).toContainText("No connection");
  await guest.page.reload();
  await guest.shows(".../.../..X");
  await expect(guest.cell("1,1")).toHaveAccessibleName(/not confirmed/);
  await guest.page.unrouteAll();
  await host.shows("O../.../..X");

  await guest.open("#review");
  await expect(guest.sentence).toHaveText("That is not fair to your friend.");
});

test("a game that is left or deleted keeps its seat and its move", async ({ server, visit }) => {
  const { host, guest, link } = await meet(visit, server.url);
  await host.page.route("**/moves", (route) => route.abort());
  await host.play("1,1");
  await host.open("#o=4&moves=");
  await host.page.unrouteAll();
  await play(guest, host, "2,2");
  await host.press("Games , One game waits for you", "Delete");
  await host.page.goto(link);
  await play(host, guest, "3,3");
  await guest.shows("X../.O./..X");
});

test("opening the link takes no seat, and a lost reply loses none", async ({ server, visit }) => {
  const { id } = await server.post("");
  const preview = await visit(server.url);
  await preview.open(`#live=${id}`);
  await expect(preview.page.getByRole("dialog")).toContainText("Play or watch?");

  const guest = await visit(server.url);
  await guest.page.route("**/join", async (route) => {
    await server.post(`/${id}/join`, route.request().postDataJSON());
    await route.abort();
  });
  await guest.open(`#live=${id}.`);
  await guest.takeSeat();
  await expect(guest.page.getByRole("dialog")).toContainText("No connection");
  await guest.page.reload();
  await guest.page.unrouteAll();
  await expect(guest.score.first()).toHaveText("O You 0");
});

test("a clock runs out, and a game that the server has lost can be studied", async ({
  server,
  visit,
}) => {
  const { id, token } = await server.post("", { size: "15", side: "O", clock: { seconds: 2 } });
  const guest = await visit(`${server.url}#live=${id}`);
  await guest.takeSeat();
  await expect(guest.page.getByRole("timer")).toHaveText(["0:02", "0:02"]);
  await guest.play("8,8");
  await expect(() => server.post(`/${id}/moves`, { number: 2, move: "9,9" }, token)).toPass();
  await expect(guest.sentence).toHaveText("Your time ran out.");
  await expect(guest.page.getByRole("timer")).toHaveText(["0:00", "0:02"]);

  await guest.open(`#live=${(await server.post("", { side: "O" })).id}`);
  await guest.takeSeat();
  await expect(guest.status).toHaveText("Your turn");
  await guest.play("2,2");
  await guest.hasMarks(1);
  await server.kill();
  await server.start("another.sqlite");
  await expect(guest.sentence).toContainText("The server no longer has this game");
  await guest.press("Study");
  await expect(guest.page).toHaveURL(/#review$/);
  await guest.open("#live=nothing");
  await expect(guest.sentence).toContainText("The server has no such game");
});

for (const passesSockets of [true, false]) {
  test(`behind HTTPS in a folder, ${passesSockets ? "with" : "without"} sockets`, async ({
    server,
    visit,
  }) => {
    const proxy = await startProxy(server, passesSockets);
    const { host, guest, link } = await meet(visit, proxy.url, "3 min +2 s");
    expect(link.split("#")[0]).toBe(proxy.url);
    await play(host, guest, "1,1 2,1 1,2");
    await guest.shows("XX./O../...");
    await expect(guest.page.locator("[data-running]")).toHaveAttribute("data-side", "O");
    await expect(host.page.locator("[data-away]")).toHaveCount(0);
    await guest.page.close();
    await expect(host.page.locator("[data-away]")).toHaveCount(1);
    proxy.stop();
  });
}

test("on a static host, a live link says what it needs", async ({ game }) => {
  await game.open("#live=abc");
  await expect(game.sentence).toContainText("That link is to a live game");
});

for (const locale of ["en", "nl", "nb"]) {
  test(`nothing of a live game is covered or cut off in ${locale}`, async ({
    server,
    visit,
  }, info) => {
    const [say, faults] = [wordsOf(locale), [] as string[]];
    const game = await visit(`http://127.0.0.1:${server.port}/#new`, locale);
    const check = async (state: string, shown: string) => {
      await expect(game.page.locator("main, dialog").getByText(say(shown)).first()).toBeVisible();
      faults.push(...(await faultsInEverySize(game.page, state, info)));
      if (locale !== "nl") return;
      await game.page.evaluate(axe.source);
      const { violations } = await game.page.evaluate<axe.AxeResults>("axe.run()");
      faults.push(...violations.map(({ id, nodes }) => `${state}: ${id}: ${nodes[0]?.html}`));
    };
    await game.choose(say("by-link"), "10 min +5 s");
    await check("new game", "choice-clock");
    await game.press(say("button-start"));
    await check("invitation", "link-is-local");

    const path = `/${new URL(game.page.url()).hash.split("=")[1]}`;
    const { token } = await server.post(`${path}/join`);
    await check("away", "friend-is-away");
    await game.page.route("**/moves", (route) => route.abort());
    await game.play("2,2");
    await check("unsent", "not-sent-yet");
    await game.page.unrouteAll();
    await expect(() => server.post(`${path}/moves`, { number: 2, move: "1,1" }, token)).toPass();
    await server.post(`${path}/ask`, { for: "takeback" }, token);
    await check("takeback", "friend-asks-back");
    await server.post(`${path}/resign`, {}, token);
    await server.post(`${path}/ask`, { for: "rematch" }, token);
    await check("rematch", "friend-asks-again");
    await server.kill();
    await check("offline", "no-connection");
    expect(faults).toEqual([]);
  });
}
