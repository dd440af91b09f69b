// Downloads saved games and backups, and reads the files that the player opens.

import { maxFileBytes } from "../generated/noughts.js";

/** By this time any browser has started the download, so its address can be revoked. */
const OBJECT_URL_LIFETIME_MS = 60_000;

export function download(name: string, contents: string | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), OBJECT_URL_LIFETIME_MS);
}

/** Reads at most one byte more than the limit, which is enough to refuse a larger file. */
export async function read(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, maxFileBytes() + 1).arrayBuffer());
}

/** Lets the player drop a file anywhere on the page. */
export function acceptDroppedFiles(open: (file: File) => void): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}
