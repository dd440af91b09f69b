// Connects the Rust `Page` to the browser: storage, the address, the Worker, the server, sharing and files.

import { type Action, type Card, type Effect, Page, type View } from "../generated/noughts.js";
import { AddressBar, bookmark } from "./address.ts";
import { boardImage } from "./boardImage.ts";
import { acceptDroppedFiles, download, read } from "./files.ts";
import { hasServer, Network } from "./network.ts";
import { SearchRunner } from "./search.ts";
import { share } from "./sharing.ts";
import { play } from "./sound.ts";
import { confirmLeaving, format1Slot, requestPersistentStorage, storage } from "./storage.ts";

/** A screen reader needs only the newest announcement. Removing the others would cut them short. */
const ANNOUNCEMENTS_KEPT = 3;

/** Another tab may write a thousand games at once, and one reload is enough for all of them. */
const STORAGE_DEBOUNCE_MS = 50;

/** A screen whose shorter side is under this is taken for a phone's. */
const MIN_TABLET_PX = 500;

export interface State {
  view: View;
  announcements: { id: number; text: string }[];
}

/** What the components may ask of the controller. */
export type Commands = Pick<Controller, "act" | "card" | "open">;

export class Controller {
  readonly #page: Page;
  readonly #address = new AddressBar((action) => this.act(action));
  readonly #network = new Network((event) => this.act({ network: event }));
  readonly #searches: SearchRunner;
  readonly #render: (state: State) => void;
  #announcements: State["announcements"] = [];
  #hasRequestedPersistence = false;

  constructor(render: (state: State) => void) {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    this.#page = new Page(
      storage,
      [...navigator.languages],
      seed,
      bookmark(),
      format1Slot(),
      hasServer(),
      Math.min(innerWidth, innerHeight) < MIN_TABLET_PX,
    );
    this.#render = render;
    this.#searches = new SearchRunner({
      onResponse: (response) => {
        this.#page.receive(response);
        this.#update();
      },
      onFailure: () => this.act("workerFailed"),
    });
  }

  start(): void {
    let debounce: number | undefined;
    addEventListener("storage", ({ key }) => {
      // A review writes to the cache several times a second, and changes no game.
      if (key?.startsWith("noughts:cache:")) return;
      clearTimeout(debounce);
      debounce = window.setTimeout(() => this.act("reload"), STORAGE_DEBOUNCE_MS);
    });
    // A page that was frozen has missed those events.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#updateSearch() : this.act("reload"),
    );
    acceptDroppedFiles((file) => void this.open(file));
    this.#address.read();
  }

  readonly act = (action: Action): void => {
    const effect = this.#page.act(action);
    if (effect) void this.#perform(effect);
    this.#update();
  };

  card(id: string): Card | undefined {
    return this.#page.card(id);
  }

  async open(file: File): Promise<void> {
    const bytes = await read(file).catch(() => null);
    if (!bytes) return this.act({ transfer: { unreadableFile: file.name } });
    this.#page.openFile(file.name, bytes);
    this.#update();
  }

  async #perform(effect: Effect): Promise<void> {
    if ("download" in effect) return download(effect.download.name, effect.download.text);
    if ("downloadPicture" in effect) {
      const board = this.#page.view().boardScreen?.board;
      const image = board && (await boardImage(board));
      if (image) download(effect.downloadPicture, image);
      return;
    }
    const { fragment, text } = effect.share;
    const delivery = await share(fragment, text ?? null);
    if (delivery) this.act({ transfer: { shared: [fragment, delivery] } });
  }

  #updateSearch(): void {
    const job = this.#page.job();
    this.#searches.update(job?.pausesWhenHidden && document.hidden ? undefined : job);
  }

  #update(): void {
    const view = this.#page.view();
    if (view.announcement) {
      const id = (this.#announcements.at(-1)?.id ?? 0) + 1;
      const all = [...this.#announcements, { id, text: view.announcement }];
      this.#announcements = all.slice(-ANNOUNCEMENTS_KEPT);
    }
    if (view.sound) play(view.sound);
    this.#address.update(view);
    this.#render({ view, announcements: this.#announcements });
    this.#updateSearch();
    this.#network.update(view.network);
    confirmLeaving(view.hasUnsaved);
    if (view.wantsPersistence && !this.#hasRequestedPersistence) {
      this.#hasRequestedPersistence = true;
      void requestPersistentStorage((storagePersisted) => this.act({ storagePersisted }));
    }
  }
}
