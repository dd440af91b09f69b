import { registerSW } from "virtual:pwa-register";
import { render } from "preact";
import init, { type Labels } from "../generated/noughts.js";
import bindingUrl from "../generated/noughts_bg.wasm?url";
import { App } from "./components/App.tsx";
import { Controller } from "./controller.ts";
import { showPreview } from "./preview.tsx";
import { guardAgainstDoubleTaps } from "./taps.ts";
import { compile } from "./wasm.ts";

async function start(root: HTMLElement): Promise<void> {
  guardAgainstDoubleTaps();
  const earlyActions = showPreview(root);
  await init({ module_or_path: await compile(bindingUrl) });
  const controller = new Controller((state) => {
    setPageLanguage(state.view.labels);
    render(<App state={state} controller={controller} />, root);
  });
  controller.start();
  earlyActions.forEach(controller.act);
  root.removeAttribute("data-loading");
}

/** Sets the language and the title of the page, and of the app that it can be installed as. */
function setPageLanguage({ lang, title }: Labels): void {
  if (document.documentElement.lang === lang) return;
  document.documentElement.lang = lang;
  document.title = title;
  document.querySelector("[rel=manifest]")?.setAttribute("href", `${lang}.webmanifest`);
  document.querySelector("[name=apple-mobile-web-app-title]")?.setAttribute("content", title);
}

/** A new version reloads the page, which loses nothing. */
function keepUpToDate(): void {
  registerSW({
    immediate: true,
    onRegisteredSW(_, registration) {
      // An installed game is seldom reloaded. The check fails when offline, which does no harm.
      const checkForUpdate = (): void => void registration?.update().catch(() => {});
      document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
    },
  });
}

start(document.getElementById("page") ?? document.body)
  .catch((error: unknown) => {
    document.getElementById("page")?.replaceChildren();
    document.getElementById("cannot-start")?.removeAttribute("hidden");
    console.error(error);
  })
  .finally(keepUpToDate);
