// Saved games and backups, to and from the player's own files.

import { mostFileBytes } from "../generated/noughts.js";

/** Long enough for any browser to have started the download. */
const LIFE_OF_DOWNLOAD_MS = 60_000;

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFE_OF_DOWNLOAD_MS);
}

/** A file that is too large is read only as far as it takes to tell so. */
export async function read(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, mostFileBytes() + 1).arrayBuffer());
}
