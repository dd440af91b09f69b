// The real program as a server, and a proxy with HTTPS before it.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { createServer } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** It must have been built with the feature `serve`, after the page. */
const PROGRAM = process.env.TICTACTOE ?? "../target/debug/tictactoe";

/** Browsers trust localhost as they do HTTPS. They take this name, which is mapped to it, for a stranger's. */
export const PLAIN_HOST = "noughts.test";

export class Server {
  port = 0;
  readonly #folder = mkdtempSync(join(tmpdir(), "noughts-"));
  #process: ChildProcess | undefined;

  get url() {
    return `http://${PLAIN_HOST}:${this.port}/`;
  }

  async start(file = "live.sqlite") {
    const options = ["--listen", `127.0.0.1:${this.port}`, "--data", join(this.#folder, file)];
    options.push("--host", PLAIN_HOST);
    const started = spawn(PROGRAM, ["serve", ...options], { stdio: ["ignore", "pipe", "inherit"] });
    this.#process = started;
    const [printed] = await Promise.race([once(started.stdout, "data"), once(started, "exit")]);
    this.port = Number(String(printed).match(/127\.0\.0\.1:(\d+)/)?.[1]);
    if (!this.port) throw new Error(`${PROGRAM} does not serve`);
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async stop() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }

  /** As a player without a page. */
  async post(path: string, body: object = {}, token = "") {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/games${path}`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(reply.error);
    return reply as { id: string; token: string };
  }
}

const FOLDER = "/club/games/";

export async function startProxy({ port }: Server, passesSockets: boolean) {
  const words = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout - -out -".split(" ");
  const pem = execFileSync("openssl", words, { stdio: "pipe" });
  const inward = ({ url = "" }: IncomingMessage) => url.replace(FOLDER, "/");
  const proxy = createServer({ key: pem, cert: pem }, (asked, reply) => {
    if (!asked.url?.startsWith(FOLDER)) return void reply.writeHead(404).end();
    const { method, headers } = asked;
    const passed = request({ host: "127.0.0.1", port, path: inward(asked), method, headers });
    passed.on("response", (got) => got.pipe(reply.writeHead(got.statusCode ?? 502, got.headers)));
    asked.pipe(passed.on("error", () => reply.writeHead(502).end("Bad gateway")));
  });
  proxy.on("upgrade", (asked, outer) => {
    if (!passesSockets) return void outer.end("HTTP/1.1 400 Bad Request\r\n\r\n");
    const inner = connect(port, "127.0.0.1");
    const head = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    inner.write(`GET ${inward(asked)} HTTP/1.1\r\n${head.join("")}\r\n`);
    outer.on("error", () => inner.destroy()).pipe(inner);
    inner.on("error", () => outer.destroy()).pipe(outer);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const url = `https://${PLAIN_HOST}:${(proxy.address() as AddressInfo).port}${FOLDER}`;
  return { url, stop: () => proxy.close().closeAllConnections() };
}
