// The address bar and Back. Each entry of the history also holds the tab's bookmark, which
// survives a reload and a duplicated tab even where storage is forbidden.

import type { Action, View } from "../generated/noughts.js";

interface Entry {
  bookmark: string;
  /** The fragment as the page wrote it. Any other has come from outside. */
  address: string;
  /** Whether a sheet has added this entry. */
  isSheet: boolean;
}

const entry = (): Entry | null => history.state;

export const bookmark = (): string | undefined => entry()?.bookmark;

export class Address {
  /** What was last followed; `null` while the address bar is ahead of the page. */
  #view: View | null = null;
  #isLeavingSheet = false;
  readonly #act: (action: Action) => void;

  constructor(act: (action: Action) => void) {
    this.#act = act;
    addEventListener("popstate", () => {
      const view = this.#isLeavingSheet ? this.#view : null;
      this.#isLeavingSheet = false;
      if (view) this.#write(view, !view.sheet && view.address !== location.hash);
      else this.read();
    });
  }

  /** Takes the page to what the address bar says. */
  read(): void {
    const { hash } = location;
    this.#view = null;
    this.#act(entry()?.address === hash ? { return: hash } : { visit: hash });
  }

  /** Takes the address bar to what the page shows. */
  follow(view: View): void {
    const before = this.#view;
    this.#view = view;
    if (this.#isLeavingSheet) return;
    if (before?.sheet && !view.sheet && entry()?.isSheet) {
      // Or else Back would open the sheet again. The bookmark must not wait for that.
      this.#write(view, false);
      this.#isLeavingSheet = true;
      history.back();
    } else {
      const opensSheet = !before?.sheet && view.sheet !== null;
      this.#write(view, before !== null && (opensSheet || before.screen !== view.screen));
    }
  }

  #write({ address, bookmark, sheet }: View, isNewEntry: boolean): void {
    const now = entry();
    const isSheet = sheet !== null && (isNewEntry || now?.isSheet === true);
    const isSame = now?.bookmark === bookmark && now.isSheet === isSheet;
    if (!isNewEntry && isSame && location.hash === address) return;
    const next: Entry = { address, bookmark, isSheet };
    const url = location.pathname + location.search + address;
    try {
      history[isNewEntry ? "pushState" : "replaceState"](next, "", url);
    } catch {
      // Safari allows a hundred of these in ten seconds. The next change catches up.
    }
  }
}
