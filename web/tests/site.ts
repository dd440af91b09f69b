// The built site, under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

/** Like the plainest host, this one does not know WebAssembly's type. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const SUB_PATH = "/some/folder/";

export class Site {
  url = "";
  /** Changes a file as it is served. */
  edit = (_name: string, contents: Buffer): Buffer | string => contents;
  readonly #server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    const contents = await readFile(`dist/${name}`).catch(() => null);
    if (!contents || !path.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(this.edit(name, contents));
  });

  async start() {
    await new Promise<void>((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
