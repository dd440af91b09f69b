// Times the page's actions on small and large inputs, for each folder that holds a built site.
// Usage: node scripts/actions.js [--runs N] [--only WORDS]... FOLDER...

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { ACTIONS } from "./action-list.js";
import { launchOptions } from "./browser.js";
import { serveGzipped } from "./server.js";

/** An action that takes longer than this fails, as one does that an older site lacks. */
const TIMEOUT_MS = 120_000;
const TIMEOUT_FOR_A_BUTTON_MS = 10_000;

/** @type {(action: import("./action-list.js").Action, url: string) => Promise<number | null>} */
async function milliseconds(action, url) {
  const page = await browser.newPage({
    baseURL: url,
    locale: "en",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  page.setDefaultTimeout(TIMEOUT_FOR_A_BUTTON_MS);
  try {
    await action.prepare?.(page, TIMEOUT_MS);
    const start = performance.now();
    await action.run(page, TIMEOUT_MS);
    return performance.now() - start;
  } catch (error) {
    console.error(`${action.name}: ${String(error).split("\n")[0]}`);
    return null;
  } finally {
    await page.close();
  }
}

/** @type {(times: (number | null)[]) => string} */
function tableCell(times) {
  const measured = times.filter((time) => time !== null).sort((a, b) => a - b);
  const median = measured[Math.floor(measured.length / 2)];
  return median === undefined || times.includes(null) ? "fails" : `${Math.round(median)} ms`;
}

const { values: options, positionals: folders } = parseArgs({
  options: {
    runs: { type: "string", default: "3" },
    only: { type: "string", multiple: true, default: [""] },
  },
  allowPositionals: true,
});
if (folders.length === 0 || !(Number(options.runs) >= 1)) {
  throw new Error("Give at least one folder, and at least one run.");
}
const browser = await chromium.launch({
  ...launchOptions,
  args: ["--disable-background-networking", "--disable-component-update"],
});
const urls = await Promise.all(folders.map(serveGzipped));
// A first visit is not counted, since the server compresses the files during it.
for (const url of urls) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(url, { waitUntil: "networkidle" });
  await page.close();
}

console.log(`| Action | ${folders.join(" | ")} |\n|---|${"---|".repeat(folders.length)}`);
for (const action of ACTIONS) {
  if (!options.only.some((words) => action.name.includes(words))) continue;
  /** @type {{ url: string, times: (number | null)[] }[]} */
  const sites = urls.map((url) => ({ url, times: [] }));
  // The sites take turns, so that other work on the machine slows them equally.
  for (let run = 0; run < Number(options.runs); run++) {
    for (const { url, times } of sites) times.push(await milliseconds(action, url));
  }
  console.log(`| ${action.name} | ${sites.map(({ times }) => tableCell(times)).join(" | ")} |`);
}
await browser.close();
