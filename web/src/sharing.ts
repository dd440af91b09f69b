// Hands a link to the system's sheet for sharing, or else to the clipboard.

import type { Delivery } from "../generated/noughts.js";

/**
 * Returns `null` if the player thought better of it. Safari allows either way only within the tap
 * itself, so nothing is awaited first, and the one is no fallback for the other.
 */
export async function share(fragment: string): Promise<Delivery | null> {
  // The query is somebody's tracking, and no part of the game.
  const url = location.origin + location.pathname + fragment;
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ url });
      return "sent";
    }
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? null : { refused: url };
  }
}
