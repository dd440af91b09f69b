import { registerSW } from "virtual:pwa-register";
import { render } from "preact";
import init from "../generated/noughts.js";
import bindingUrl from "../generated/noughts_bg.wasm?url";
import { Controller } from "./controller.ts";
import { App } from "./draw/App.tsx";
import { Slot } from "./storage.ts";

async function loadBinding(): Promise<WebAssembly.Module> {
  // Compiling while streaming would need a content type that not every host sends.
  const module = await WebAssembly.compile(await (await fetch(bindingUrl)).arrayBuffer());
  await init({ module_or_path: module });
  return module;
}

async function start(root: HTMLElement): Promise<void> {
  const [module, slot] = await Promise.all([loadBinding(), Slot.claim()]);
  const controller = new Controller(module, slot, (state) => {
    document.documentElement.lang = state.view.labels.lang;
    document.title = state.view.labels.title;
    render(<App state={state} controller={controller} />, root);
  });
  addEventListener("hashchange", () => controller.followAddress());
  controller.followAddress();
}

/** A new version reloads the page, which loses nothing. */
function keepUpToDate(): void {
  registerSW({
    immediate: true,
    onRegisteredSW(_, registration) {
      // An installed game is seldom reloaded. Offline there is simply no news.
      const look = (): void => void registration?.update().catch(() => {});
      document.addEventListener("visibilitychange", () => document.hidden || look());
    },
  });
}

start(document.getElementById("page") ?? document.body)
  .catch((error: unknown) => {
    document.getElementById("cannot-start")?.removeAttribute("hidden");
    console.error(error);
  })
  .finally(keepUpToDate);
