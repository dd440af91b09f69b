// Saved games and backups, to and from the player's own files.

import { mostFileBytes, type Transfer } from "../generated/noughts.js";

/** Long enough for any browser to have started the download. */
const LIFE_OF_DOWNLOAD_MS = 60_000;
/** So much of a file tells what it is. */
const TELLING_BYTES = 1 << 16;

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFE_OF_DOWNLOAD_MS);
}

export async function read(file: File): Promise<Transfer> {
  const { name } = file;
  const isTooLarge = file.size > mostFileBytes();
  const start = file.slice(0, TELLING_BYTES);
  // An SGF file names its character set. One that the browser does not know is taken for UTF-8.
  const charset = /^\s*\(.*?CA\[([\w-]+)\]/s.exec(await start.text().catch(() => ""))?.[1];
  return new Promise((resolve) => {
    // Unlike `file.text()`, this follows a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => {
      const text = String(reader.result);
      resolve(
        isTooLarge ? { badFile: { name, fault: { tooLarge: text } } } : { file: { name, text } },
      );
    };
    reader.onerror = () => resolve({ badFile: { name, fault: "unreadable" } });
    reader.readAsText(isTooLarge ? start : file, charset);
  });
}
