// Gives the Rust code access to the browser's storage. docs/saved-games.md lists the keys.

import type { BrowserStorage } from "../generated/noughts.js";

/** Storage can be forbidden or full, and then any use of it may throw. */
function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

// Unlike IndexedDB, `localStorage` is synchronous, so closing the tab after a move cannot lose it.
export const storage: BrowserStorage = {
  keys: () => attempt(() => Object.keys(localStorage)) ?? [],
  get: (key) => attempt(() => localStorage.getItem(key)),
  set: (key, text) => attempt(() => localStorage.setItem(key, text)) !== null,
  remove: (key) => void attempt(() => localStorage.removeItem(key)),
};

/** Returns the slot in which this tab kept its games in storage format 1. */
export const format1Slot = (): string | null =>
  attempt(() => sessionStorage.getItem("noughts:slot"));

/**
 * Without persistent storage, Safari clears a site that has not been used for seven days. The present
 * state is reported first, so that the page explains the request while Firefox shows its prompt.
 */
export async function requestPersistentStorage(
  report: (isPersisted: boolean) => void,
): Promise<void> {
  try {
    const isPersisted = await navigator.storage.persisted();
    report(isPersisted);
    if (!isPersisted) report(await navigator.storage.persist());
  } catch {
    report(false);
  }
}

const askBeforeUnload = (event: Event): void => event.preventDefault();

/** Has the browser ask before it closes or reloads a tab that holds what could not be stored. */
export function confirmLeaving(hasUnsaved: boolean): void {
  // A listener that is always there would keep the page out of some browsers' back/forward cache.
  if (hasUnsaved) addEventListener("beforeunload", askBeforeUnload);
  else removeEventListener("beforeunload", askBeforeUnload);
}
