// Measures on a slow network when the first board is shown, and when the module that plays on it is
// ready, for each folder that holds a built site.

import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { serveGzipped } from "./server.js";

const RUNS = 9;
const BYTES_PER_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

/** @type {(url: string) => Promise<number[]>} */
async function millisecondsToFirstBoard(url) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = [];
  for (const selector of ["[role=grid]", "#page:not([data-loading]) [role=grid]"]) {
    const time = await page.waitForFunction(
      (it) => document.querySelector(it) && performance.now(),
      selector,
    );
    milliseconds.push(Math.round(Number(await time.jsonValue())));
  }
  await page.close();
  return milliseconds;
}

const browser = await chromium.launch({
  ...launchOptions,
  args: ["--disable-background-networking", "--disable-component-update"],
});
/** @type {{ folder: string, url: string, times: number[][] }[]} */
const sites = [];
for (const folder of process.argv.slice(2)) {
  const url = await serveGzipped(folder);
  // This first visit is not counted, since the server compresses the files during it.
  await millisecondsToFirstBoard(url);
  sites.push({ folder, url, times: [] });
}
// The sites take turns, so that other work on the machine slows them equally.
for (let run = 0; run < RUNS; run++) {
  for (const { url, times } of sites) times.push(await millisecondsToFirstBoard(url));
}
for (const { folder, times } of sites) {
  const [shown, ready] = [0, 1].map(
    (index) => times.map((pair) => pair[index] ?? 0).sort((a, b) => a - b)[Math.floor(RUNS / 2)],
  );
  console.log(`${folder}: shown after ${shown} ms and ready after ${ready} ms, in the median`);
}
await browser.close();
