// Makes the app's icons from icon.svg, and the README's picture from the built page.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions } from "./browser.js";

const browser = await chromium.launch(launchOptions);
const server = await preview();

/** @type {(html: string, width: number, height: number, path: string) => Promise<void>} */
async function picture(html, width, height, path) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin:0">${html}</body>`);
  await page.screenshot({ path, omitBackground: true });
}

/** @type {(link: string, colorScheme: "light" | "dark", ready: RegExp, button?: string) => Promise<string>} */
async function phone(link, colorScheme, ready, button) {
  const viewport = { width: 360, height: 680 };
  const page = await browser.newPage({
    viewport,
    colorScheme,
    locale: "en",
    deviceScaleFactor: 2,
    reducedMotion: "reduce",
  });
  await page.goto(`${server.resolvedUrls?.local[0]}${link}`);
  if (button) await page.getByRole("button", { name: button, exact: true }).dispatchEvent("click");
  await page.locator(".message").getByText(ready).waitFor();
  const png = (await page.screenshot()).toString("base64");
  return `<img src="data:image/png;base64,${png}" style="width:360px;border-radius:24px;outline:1px solid #8886;outline-offset:-1px">`;
}

// A phone rounds the corners itself.
const icon = readFileSync("public/icon.svg", "utf8").replace(/ rx="\d+"/, "");
for (const side of [192, 512]) await picture(icon, side, side, `public/icon-${side}.png`);

const phones = [
  await phone("#o=4&moves=1,1+1,2+2,2+3,3", "light", /star/, "Hint"),
  await phone(
    "#x=7&moves=1,1+2,2+3,3+1,3+3,1+2,1+3,2",
    "dark",
    /You played here/,
    "See what went wrong",
  ),
  await phone(
    "#size=15&o=best&moves=8,8+7,9+9,9+7,7+7,8+9,8+8,10+8,7+8,9+6,7+8,11+8,12",
    "light",
    /star/,
    "Hint",
  ),
];
await picture(
  `<div style="display:flex;gap:24px">${phones.join("")}</div>`,
  1128,
  680,
  "../docs/page.png",
);

await browser.close();
await server.close();
