// Keeps the address bar and the Back button in step with the page. Each entry of the history also holds the tab's bookmark, which
// survives a reload and a duplicated tab even where storage is forbidden.

import type { Action, View } from "../generated/noughts.js";

interface HistoryEntry {
  bookmark: string;
  /** The fragment as the page wrote it. Any other has come from outside. */
  address: string;
  /** Whether a sheet has added this entry. */
  isSheet: boolean;
}

const entry = (): HistoryEntry | null => history.state;

export const bookmark = (): string | undefined => entry()?.bookmark;

export class AddressBar {
  /** The view that was last written. It is `null` until the page has reacted to a new address. */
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

  /** Tells the page to show what the address bar says. */
  read(): void {
    const { hash } = location;
    this.#view = null;
    this.#act(entry()?.address === hash ? { return: hash } : { visit: hash });
  }

  /** Writes the address of what the page shows. */
  update(view: View): void {
    const before = this.#view;
    this.#view = view;
    if (this.#isLeavingSheet) return;
    if (before?.sheet && !view.sheet && entry()?.isSheet) {
      // The sheet's entry is removed, or Back would reopen the sheet. Going back is asynchronous,
      // so the bookmark is written first.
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
    const next: HistoryEntry = { address, bookmark, isSheet };
    const url = location.pathname + location.search + address;
    try {
      history[isNewEntry ? "pushState" : "replaceState"](next, "", url);
    } catch {
      // Safari allows a hundred of these in ten seconds. The next change catches up.
    }
  }
}
