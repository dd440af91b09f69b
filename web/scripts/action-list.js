// The actions that actions.js times. They rely only on what the last release has too, where they can.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page, timeout: number) => Promise<unknown>} Step */
/** @typedef {{ name: string, prepare?: Step, run: Step }} Action */

/** A game on 15×15 between two of the computer's levels. */
const LONG_GAME =
  `8,8 9,7 9,8 7,8 10,8 11,8 10,9 8,7 10,7 10,10 11,6 12,5 6,9 10,5 9,6 12,6 11,5 8,9
  6,7 12,4 12,3 12,8 12,7 11,9 9,11 13,7 14,6 11,10 11,11 10,11 9,10 9,12 12,9 6,8 5,8 4,9
  6,6 7,7 7,6 8,6 9,5 7,10 11,3 8,13 7,14 4,10 5,9 7,11 7,9 11,4 9,4 8,5 9,3 9,2
  10,3 8,3 13,3`.split(/\s+/);

/** Fills 19 rows of 20×20 in reading order, which makes no line of 20. */
const CROWDED_GAME = Array.from(
  { length: 380 },
  (_, index) => `${Math.floor(index / 20) + 1},${(index % 20) + 1}`,
);

const ULTIMATE_GAME = "7,5+3,5+8,5+6,5+9,5+3,6+8,8+6,6+8,9+6,8+8,7+6,2+9,2+3,4+9,3+6,4+9,1";
const STORED_GAMES = 1_000;

const LONG = `#size=15&moves=${LONG_GAME.join("+")}`;
const CROWDED = `#size=20&win=20&moves=${CROWDED_GAME.join("+")}`;
const OPENING = `#size=15&moves=${LONG_GAME.slice(0, 4).join("+")}`;
const WINNER = LONG_GAME.length % 2 === 0 ? "o" : "x";

/** @type {(...all: Step[]) => Step} */
const steps =
  (...all) =>
  async (page, timeout) => {
    for (const step of all) await step(page, timeout);
  };

/** @type {(selector: string) => Step} */
const until = (selector) => (page, timeout) =>
  page.waitForFunction((it) => document.querySelector(it) !== null, selector, { timeout });

const isReady = until("#page:not([data-loading]) main");

/** @type {(fragment: string) => Step} */
const open = (fragment) => steps((page) => page.goto(`/${fragment}`), isReady);

/** @type {Step} */
const reload = steps((page) => page.reload(), isReady);

/** @type {(name: string) => Step} */
const press = (name) => (page) =>
  page.getByRole("button", { name, exact: true }).last().dispatchEvent("click");

/** @type {(cell: string) => Step} */
const play = (cell) => (page) => page.locator(`[data-cell="${cell}"]`).press("Enter");

/** @type {(cell: string) => string} */
const lastMoveOn = (cell) => `[data-cell="${cell}"][data-last]`;

/** @type {Step} Waits until the graph has a point for every position. */
const isReviewed = (page, timeout) =>
  page.waitForFunction(
    () => {
      const points = document.querySelector(".graph polyline")?.getAttribute("points");
      const lastPosition = document.querySelector(".graph input")?.getAttribute("max");
      return points && points.split(" ").length > Number(lastPosition);
    },
    undefined,
    { timeout, polling: 50 },
  );

/** @type {Step} */
const isMistakeSearched = (page, timeout) =>
  page
    .locator(".sentence")
    .getByText(/You played here|No clearly better move/)
    .waitFor({ timeout });

/** @type {Step} Stores games in format 2, which every later release reads. */
const storeManyGames = steps(open("#"), (page) =>
  page.evaluate(
    ({ count, moves }) => {
      for (let number = 0; number < count; number++) {
        const link = `#size=15&o=best&moves=${moves.slice(0, 2 + (number % moves.length)).join("+")}`;
        const game = { format: 2, id: `g${number}`, changed: number, link, undone: 0 };
        const players = { turn: "X", opponent: "best", side: "X", tally: "open" };
        localStorage.setItem(`noughts:game:g${number}`, JSON.stringify({ ...game, ...players }));
      }
    },
    { count: STORED_GAMES, moves: LONG_GAME },
  ),
);

/** @type {(board: string, link: string) => Action[]} */
const reviewActions = (board, link) => [
  {
    name: `review: the decisive move, ${board}`,
    prepare: open(link),
    run: steps(open("#review"), until(".graph .turn")),
  },
  {
    name: `review: every move, ${board}`,
    prepare: open(link),
    run: steps(open("#review"), isReviewed),
  },
  {
    name: `review: after a reload, ${board}`,
    prepare: steps(open(link), open("#review"), isReviewed),
    run: steps(reload, isReviewed),
  },
];

/** @type {Action[]} */
export const ACTIONS = [
  { name: "open: the first board", run: open("#") },
  { name: "open: a link of 380 moves", run: open(CROWDED) },
  {
    name: "play: a move, 3×3",
    prepare: open("#moves=1,1"),
    run: steps(play("2,2"), until(lastMoveOn("2,2"))),
  },
  {
    name: "play: a move after 380",
    prepare: open(CROWDED),
    run: steps(play("20,2"), until(lastMoveOn("20,2"))),
  },
  {
    name: "play: undo after 380",
    prepare: open(CROWDED),
    run: steps(press("Undo"), until(lastMoveOn("19,19"))),
  },
  {
    name: "play: the reply of level 10, 15×15",
    prepare: open("#size=15&o=best"),
    run: steps(play("8,8"), until("[data-last][data-side=O]")),
  },
  {
    name: "coach: a hint, 3×3",
    prepare: open("#moves=1,1"),
    run: steps(press("Hint"), until("[data-role=better]")),
  },
  {
    name: "coach: a hint, 15×15",
    prepare: open(OPENING),
    run: steps(press("Hint"), until("[data-role=better]")),
  },
  {
    name: "coach: the values, misère 4×4",
    prepare: steps(open("#size=4&rule=misere&moves=1,1"), press("More")),
    run: steps(press("Values"), until(".value")),
  },
  {
    name: "coach: what went wrong, 15×15",
    prepare: open(`${LONG}&${WINNER}=best`),
    run: steps(press("See what went wrong"), isMistakeSearched),
  },
  ...reviewActions(`${LONG_GAME.length} moves on 15×15`, LONG),
  ...reviewActions("Ultimate", `#rule=ultimate&moves=${ULTIMATE_GAME}`),
  {
    name: "study: the first candidates",
    prepare: open(OPENING),
    run: steps(open("#review"), until(".candidates button")),
  },
  {
    name: "study: a step back after 380",
    prepare: steps(open(CROWDED), open("#review")),
    run: steps(press("Previous"), until(lastMoveOn("19,19"))),
  },
  {
    name: "study: the Export sheet after 380",
    prepare: steps(open(CROWDED), open("#review")),
    run: steps(press("Export"), until("dialog button")),
  },
  { name: "learn: the courses", prepare: open("#"), run: open("#learn") },
  {
    name: "learn: a lesson",
    prepare: open("#"),
    run: steps(open("#learn/chain"), until("[data-mover]")),
  },
  {
    name: "learn: the puzzle of the day",
    prepare: open("#learn"),
    run: steps(open("#daily"), until("[data-mover]")),
  },
  { name: "1,000 games: a visit", prepare: storeManyGames, run: reload },
  {
    name: "1,000 games: a move",
    prepare: steps(storeManyGames, reload, open("#moves=1,1")),
    run: steps(play("2,2"), until(lastMoveOn("2,2"))),
  },
  {
    name: "1,000 games: the New sheet",
    prepare: steps(storeManyGames, reload),
    run: steps(press("New"), until("dialog input")),
  },
  {
    name: "1,000 games: the list",
    prepare: steps(storeManyGames, reload),
    run: steps(open("#games"), until("[data-game]")),
  },
  {
    name: "1,000 games: a backup",
    prepare: steps(storeManyGames, reload, open("#games")),
    run: (page, timeout) =>
      Promise.all([page.waitForEvent("download", { timeout }), press("Back up")(page, timeout)]),
  },
];
