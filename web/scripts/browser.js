// The Chromium for tests and pictures: $CHROMIUM, else the one on PATH, else Playwright's own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) };
