import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { initSync, labelsInEachLanguage, Page } from "./generated/noughts.js";

// Even the words that are read before any script runs come from the binding.
initSync({ module: readFileSync("generated/noughts_bg.wasm") });
const languages = labelsInEachLanguage();
const english = languages.find(({ lang }) => lang === "en");
if (!english) throw new Error("the binding has no English labels");
const { title, tagline } = english;

// src/preview.tsx shows these before the module has loaded.
const noStorage = { keys: () => [], get: () => null, set: () => true, remove: () => {} };
const firstViews = languages.map(({ lang }) =>
  new Page(noStorage, [lang], 0n, null, null, false, false).view(),
);

const words: Plugin = {
  name: "words",
  transformIndexHtml: (html) =>
    html
      .replaceAll("{{title}}", title)
      .replace("{{tagline}}", tagline)
      .replaceAll(
        "{{cannotStart}}",
        languages.map(({ lang, cannotStart }) => `<p lang="${lang}">${cannotStart}</p>`).join(""),
      ),
};

/** One for each language. They have the same start, so they are the same app. */
const manifests: Plugin = {
  name: "manifests",
  generateBundle() {
    for (const { lang, title, tagline } of languages) {
      const manifest = {
        lang,
        name: title,
        short_name: title,
        description: tagline,
        start_url: "./",
        scope: "./",
        display: "standalone",
        background_color: "#f7f2e8",
        theme_color: "#f7f2e8",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      };
      const source = JSON.stringify(manifest);
      this.emitFile({ type: "asset", fileName: `${lang}.webmanifest`, source });
    }
  },
};

export default defineConfig({
  base: "./",
  define: { FIRST_VIEWS: JSON.stringify(firstViews) },
  // The content security policy allows no data: addresses.
  build: { assetsInlineLimit: 0, modulePreload: false },
  worker: { format: "es" },
  plugins: [
    words,
    manifests,
    VitePWA({
      registerType: "autoUpdate",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg,png,webmanifest}"],
        clientsClaim: true,
        skipWaiting: true,
        // Other pages below this one's address are not ours to answer for.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: false,
    }),
  ],
});
