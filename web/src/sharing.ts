// Shares a link through the system's share sheet, or else copies it to the clipboard.

import type { Delivery } from "../generated/noughts.js";

/** The query string is left out, since it can only hold another site's tracking parameters. */
export const linkTo = (fragment: string): string => location.origin + location.pathname + fragment;

/**
 * Returns `null` if the player cancelled. Safari allows sharing and copying only during the tap
 * itself, so nothing is awaited first, and copying cannot be tried after sharing has failed.
 */
export async function share(fragment: string, text: string | null): Promise<Delivery | null> {
  const url = linkTo(fragment);
  const message = text ? `${text} ${url}` : url;
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share(text ? { text, url } : { url });
      return "sent";
    }
    if (!navigator.clipboard && copyShownLink()) return "copied";
    await navigator.clipboard.writeText(message);
    return "copied";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError"
      ? null
      : { refused: message };
  }
}

/** Over plain HTTP, a browser copies only what is selected on the page. */
function copyShownLink(): boolean {
  const field = document.querySelector<HTMLTextAreaElement>("dialog[open] textarea[readonly]");
  field?.focus();
  field?.setSelectionRange(0, field.value.length);
  return field !== null && document.execCommand("copy");
}
