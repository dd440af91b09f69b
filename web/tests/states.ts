// Every screen and state of the page, and how to get there in any language.

import { readdirSync, readFileSync } from "node:fs";
import { ALMOST_DRAWN, expect, type Game, LOST, MISSED_BLOCK } from "./game.ts";

/** A message of one line, by its id. */
export function wordsOf(lang: string): (id: string) => string {
  const folder = `../crates/i18n/locales/${lang}`;
  const files = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  const all = files.map((name) => readFileSync(`${folder}/${name}`, "utf8")).join("\n");
  return (id) => all.match(new RegExp(`^${id} = (.*)$`, "m"))?.[1] ?? id;
}

const OWN_MISTAKE = [MISSED_BLOCK, "button-what-went-wrong", "?[data-role=mistake]"];

/** X is to move in the bottom left board, and wins the game on 9,1. */
export const ULTIMATE =
  "#rule=ultimate&moves=7,5+3,5+8,5+6,5+9,5+3,6+8,8+6,6+8,9+6,8+8,7+6,2+9,2+3,4+9,3+6,4";

const LOST_AT_FIVE = "#size=15&o=best&moves=1,1+8,8+1,3+8,9+1,5+8,10+1,7+8,11+8,12+8,7";

/**
 * A step is a link, a cell, the id of a label, `!` and a button, `?` and what to wait for, an SGF
 * record to paste, or `@` and the level and the moves of a game to resume.
 */
export const STATES: Record<string, string[]> = {
  start: ["#"],
  "new game": ["#o=best", "button-new"],
  "more games": ["#size=7&win=4", "button-new", "?details[open]"],
  settings: ["#settings"],
  hint: ["#moves=1,1+1,2+2,2+3,3", "button-hint", "?.aside"],
  line: ["#moves=1,1+1,2+2,2+3,3", "button-hint", "button-line"],
  more: ["#moves=1,1+1,2+2,2+3,3", "button-hint", "?.aside", "button-more"],
  values: ["#rule=misere&moves=1,1+2,1", "button-more", "button-values", "?.value"],
  vanishing: ["#rule=vanishing&moves=1,1+2,1+1,2+2,2+3,3+3,2"],
  "aim in ultimate": [ULTIMATE, "7,1", "?.target"],
  "wrong board": [ULTIMATE, '![data-cell="1,1"]'],
  won: ["#o=medium&moves=1,1+1,2+2,2+1,3", "3,3"],
  "next level": ["#", ...[1, 2, 3].flatMap(() => ["@4 1,1+2,1+1,2+2,2", "1,3"]), "?.aside"],
  "three draws": ["#", ...[1, 2, 3].flatMap(() => [`@best ${ALMOST_DRAWN}`, "3,3"])],
  "two players": ["#moves=", "button-new", "?[type=text]"],
  names: ["#game=a&moves=2,2", "button-more", "button-names"],
  lost: [MISSED_BLOCK, "?.made"],
  "own mistake": [...OWN_MISTAKE],
  "reply to a mistake": [...OWN_MISTAKE, "button-next", "?.threat"],
  "wrong correction": [...OWN_MISTAKE, "1,1", '?[data-cell="1,1"][data-role]'],
  corrected: [...OWN_MISTAKE, "2,3", "?[data-role=better]"],
  "large mistake": [LOST_AT_FIVE, "button-what-went-wrong", "?[data-role=mistake]"],
  review: [LOST, "#review", "?[data-role=better]"],
  "large review": [
    LOST_AT_FIVE,
    "#review",
    "?[data-role=mistake]",
    "button-previous",
    "?[data-role], .threat",
  ],
  variation: [
    LOST_AT_FIVE,
    "#review",
    "?[data-role=mistake]",
    "button-previous",
    '![data-cell="9,9"]',
    "?.candidates button",
  ],
  "candidate's line": ["#moves=1,1+2,1", "#review", "!.candidates li:first-child button"],
  "play from here": ["#moves=1,1+2,1", "#review", "button-play-from-here"],
  "more of a study": ["#moves=1,1+2,1", "#review", "2,2", "button-more"],
  comment: ["#moves=1,1+2,1", "#review", "button-more", "button-comment"],
  "record under another rule": ["#open", "(;SZ[15]RU[Renju];B[hh];W[hi])", "?.aside"],
  "set up": ["#set-up", "2,2"],
  "impossible position": ["#set-up", "!.bar button:first-child", "1,1", "1,2"],
  "board to set up": ["#set-up", "!.chip"],
  courses: ["#learn"],
  "puzzle of the day": ["#daily", "?[data-mover]"],
  "no mistakes": ["#mistakes"],
  "old mistake": [MISSED_BLOCK, "#mistakes", "?[data-role=mistake]"],
  "wrong in a lesson": ["#learn/block", "3,3", "?[data-role=mistake]"],
  "lesson passed": ["#learn/fork", "2,1", "button-next", "2,2", "button-next", "1,3"],
  "large lesson": ["#learn/chain", '![data-cell="1,5"]', "?[data-role=mistake]"],
  aim: ["#size=20&rule=exact&moves=1,1+20,20", "8,8"],
  "friend moves": ["#game=a&moves=2,2"],
  "friend is sent to": ["#game=a&moves=2,2", "1,1"],
  "link to copy": ["#game=a&moves=2,2", "1,1", "button-send", "?dialog textarea"],
  "friend is waited for": ["#game=a&moves=2,2", "1,1", "button-send", "button-close"],
  puzzle: ["#puzzle&moves=1,1+2,1", "?[data-mover]"],
  "wrong try": ["#puzzle&moves=1,1+2,1", "?[data-mover]", "3,3", "?[data-role=mistake]"],
  "slower win": [
    "#puzzle&moves=1,1+2,1+1,2+3,2",
    "?[data-mover]",
    "2,2",
    "?[data-cell][data-last][data-side=O]:not([data-cell='3,2'])",
  ],
  solved: ["#puzzle&moves=1,1+2,1+1,2+2,2", "?[data-mover]", "1,3", "?.bar [data-primary]"],
  "board of puzzles": ["#puzzle&moves=1,1+2,1", "?[data-mover]", "!.chip"],
  refusal: [`#${"w".repeat(300)}=1`],
  "no games": ["#games"],
  games: ["#game=a&moves=2,2", LOST_AT_FIVE, "#size=4&win=3&rule=misere&moves=1,1", "#games"],
  deleted: ["#moves=1,1", "#moves=2,2", "#games", "button-delete"],
  export: ["#moves=1,1", "#review", "button-export"],
  "open a game": ["#games", "button-open"],
  "refused paste": ["#open", "(;SZ[15];B[hh];W[hh])", "?dialog .notice"],
  "record with names": [
    "#open",
    "(;SZ[15]PB[Annelies van den Berg-Jansen]PW[Bjørn Olav Kristiansen]DT[2026-10-09]RE[W+R];B[hh])",
    "?.candidates button",
  ],
  "link that does not fit": ["#game=a&moves=2,2", "1,1", "#game=a&moves=2,2+3,3+1,2", "?dialog p"],
};

/** From a browser that has never seen the page, and has no clipboard. */
export async function reach(game: Game, steps: string[], say: (id: string) => string) {
  const { page } = game;
  if (page.url() === "about:blank") {
    await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  } else {
    await page.evaluate(() => {
      localStorage.clear();
    });
  }
  for (const [place, step] of steps.entries()) {
    // Another query makes it another visit.
    if (step.startsWith("#"))
      await game.open(place === 0 ? `?${++visits}${step}` : `?${visits}${step}`);
    else if (step.startsWith("?")) await expect(page.locator(step.slice(1)).first()).toBeAttached();
    else if (step.startsWith("!")) await page.locator(step.slice(1)).press("Enter");
    else if (step.startsWith("(")) await paste(game, step, say);
    else if (step.startsWith("@"))
      await game.resume(...(step.slice(1).split(" ") as [string, string]));
    else if (step === "Escape") await page.keyboard.press(step);
    else if (step.includes(",")) await game.cell(step).tap();
    else await game.button(say(step)).press("Enter");
  }
}

async function paste(game: Game, text: string, say: (id: string) => string) {
  await game.page.getByLabel(say("paste-here")).fill(text);
  await game.button(say("button-open")).press("Enter");
}

let visits = 0;
