// Saved games, to and from the player's own files.

import { type Action, mostFileBytes } from "../generated/noughts.js";

/** Long enough for any browser to have started the download. */
const LIFE_OF_DOWNLOAD_MS = 60_000;

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFE_OF_DOWNLOAD_MS);
}

export async function readGame(file: File): Promise<Action> {
  const { name } = file;
  if (file.size > mostFileBytes()) return { refuseFile: { name, fault: "tooLarge" } };
  return new Promise((resolve) => {
    // Unlike `file.text()`, this follows a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => resolve({ openFile: { name, text: String(reader.result) } });
    reader.onerror = () => resolve({ refuseFile: { name, fault: "unreadable" } });
    reader.readAsText(file);
  });
}
