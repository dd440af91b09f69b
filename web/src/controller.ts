// Joins the binding to the browser: storage, the address, the Worker, the server, sharing and files.

import { type Action, type Card, type Effect, Page, type View } from "../generated/noughts.js";
import { Address, bookmark } from "./address.ts";
import { download, read } from "./files.ts";
import { hasServer, Server } from "./server.ts";
import { share } from "./sharing.ts";
import { askForLastingStorage, confirmLeaving, oldSlot, store } from "./storage.ts";
import { Thinker } from "./thinker.ts";

/** A screen reader needs only the newest; the others stay so that none is cut short. */
const ANNOUNCEMENTS_KEPT = 3;

/** Another tab may write a thousand games at once. */
const MS_TO_GATHER_CHANGES = 50;

export interface State {
  view: View;
  announcements: { id: number; text: string }[];
}

export class Controller {
  readonly #page: Page;
  readonly #address = new Address((action) => this.act(action));
  readonly #server = new Server((live) => this.act({ live }));
  readonly #thinker: Thinker;
  readonly #draw: (state: State) => void;
  #announcements: State["announcements"] = [];
  #hasAskedToLast = false;

  constructor(draw: (state: State) => void) {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    this.#page = new Page(
      store,
      [...navigator.languages],
      seed,
      bookmark(),
      oldSlot(),
      hasServer(),
    );
    this.#draw = draw;
    this.#thinker = new Thinker({
      found: (finding) => {
        this.#page.receive(finding);
        this.#update();
      },
      failed: () => this.act("workerFailed"),
    });
  }

  start(): void {
    let gathering: number | undefined;
    addEventListener("storage", () => {
      clearTimeout(gathering);
      gathering = window.setTimeout(() => this.act("reload"), MS_TO_GATHER_CHANGES);
    });
    // A page that was frozen has missed those events.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#think() : this.act("reload"),
    );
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
    const delivery = await share(effect.share);
    if (delivery) this.act({ transfer: { shared: [effect.share, delivery] } });
  }

  #think(): void {
    const job = this.#page.job();
    this.#thinker.follow(job?.isEndless && document.hidden ? undefined : job);
  }

  #update(): void {
    const view = this.#page.view();
    if (view.announcement) {
      const id = (this.#announcements.at(-1)?.id ?? 0) + 1;
      const all = [...this.#announcements, { id, text: view.announcement }];
      this.#announcements = all.slice(-ANNOUNCEMENTS_KEPT);
    }
    this.#address.follow(view);
    this.#draw({ view, announcements: this.#announcements });
    this.#think();
    this.#server.follow(view.wanted);
    confirmLeaving(view.hasUnsaved);
    if (view.hasGames && !this.#hasAskedToLast) {
      this.#hasAskedToLast = true;
      void askForLastingStorage().then((lasting) => this.act({ lasting }));
    }
  }
}
