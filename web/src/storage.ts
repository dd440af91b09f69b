// The browser's storage, for the binding. docs/saved-games.md lists the keys.

import type { Store } from "../generated/noughts.js";

/** Storage can be forbidden or full, and then even looking at it throws. */
function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

// Unlike IndexedDB, `localStorage` has a move before the tap is over, so closing a tab loses none.
export const store: Store = {
  keys: () => attempt(() => Object.keys(localStorage)) ?? [],
  get: (key) => attempt(() => localStorage.getItem(key)),
  set: (key, text) => attempt(() => localStorage.setItem(key, text)) !== null,
  remove: (key) => void attempt(() => localStorage.removeItem(key)),
};

/** Where this tab kept its games in format 1. */
export const oldSlot = (): string | null => attempt(() => sessionStorage.getItem("noughts:slot"));

/** Without this promise, Safari clears a site that has not been used for seven days. */
export async function askForLastingStorage(): Promise<boolean> {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    return false;
  }
}

const askFirst = (event: Event): void => event.preventDefault();

/** Has the browser ask before it closes or reloads a tab that holds what could not be stored. */
export function confirmLeaving(hasUnsaved: boolean): void {
  // A listener that is always there would keep the page out of some browsers' back/forward cache.
  if (hasUnsaved) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
}
