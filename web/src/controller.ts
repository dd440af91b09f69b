// Joins the binding to the browser: storage, the address, the Worker, the clipboard and files.

import { type Action, Page, type View } from "../generated/noughts.js";
import { download, readGame } from "./files.ts";
import { preferences, type Slot } from "./storage.ts";
import { Thinker } from "./thinker.ts";

/** A screen reader needs only the newest; the others stay so that none is cut short. */
const ANNOUNCEMENTS_KEPT = 3;

export interface State {
  view: View;
  announcements: { id: number; text: string }[];
  /** A link that the clipboard would not take. */
  linkToCopy: string | null;
}

export class Controller {
  readonly #page: Page;
  readonly #slot: Slot;
  readonly #thinker: Thinker;
  readonly #draw: (state: State) => void;
  #stored: string;
  #announcements: State["announcements"] = [];
  #linkToCopy: string | null = null;

  constructor(module: WebAssembly.Module, slot: Slot, draw: (state: State) => void) {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const languages = [preferences.get("language"), ...navigator.languages];
    this.#page = new Page(languages, preferences.get("naming"), seed, slot.text);
    if (this.#page.hasLostStored()) slot.setAside();
    this.#slot = slot;
    this.#stored = this.#page.store();
    this.#draw = draw;
    this.#thinker = new Thinker(module, {
      found: (finding) => {
        this.#page.receive(finding);
        this.#update();
      },
      failed: () => this.act({ tell: "workerFailed" }),
    });
  }

  act(action: Action): void {
    this.#linkToCopy = null;
    if (typeof action === "object" && "choose" in action) {
      const { setting, value } = action.choose;
      if (setting === "language" || setting === "naming") preferences.set(setting, value);
    }
    this.#page.act(action);
    this.#update();
  }

  /** Opens the link in the address bar, and takes it out so that a reload does not again. */
  followAddress(): void {
    const fragment = location.hash;
    setFragment("");
    if (fragment) this.act({ openLink: fragment });
    else this.#update();
  }

  async share(): Promise<void> {
    const link = new URL(this.#page.link(), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      this.act({ tell: "linkCopied" });
    } catch {
      this.#page.act({ tell: "linkNotCopied" });
      this.#linkToCopy = link;
      this.#update();
    }
  }

  /** Returns whether a file of that name could hold the game. */
  save(name: string): boolean {
    const text = this.#page.file(name);
    if (text !== undefined) download(name, text);
    this.#update();
    return text !== undefined;
  }

  async open(file: File): Promise<void> {
    this.act(await readGame(file));
  }

  #update(): void {
    this.#keep();
    const view = this.#page.view();
    if (view.announcement) {
      const id = (this.#announcements.at(-1)?.id ?? 0) + 1;
      const all = [...this.#announcements, { id, text: view.announcement }];
      this.#announcements = all.slice(-ANNOUNCEMENTS_KEPT);
    }
    this.#draw({ view, announcements: this.#announcements, linkToCopy: this.#linkToCopy });
    this.#thinker.follow(this.#page.job());
  }

  /** Where nothing can be stored, the address bar keeps the game on the board. */
  #keep(): void {
    const text = this.#page.store();
    if (text === this.#stored) return;
    this.#stored = text;
    setFragment(this.#slot.write(text) ? "" : this.#page.link());
  }
}

function setFragment(fragment: string): void {
  if (location.hash === fragment) return;
  history.replaceState(null, "", location.pathname + location.search + fragment);
}
