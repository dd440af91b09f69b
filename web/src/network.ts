// Carries out the network plan of live games: it repeats the plan's requests and keeps its socket open.

import type {
  HttpRequest,
  NetworkEvent,
  NetworkPlan,
  SocketRequest,
} from "../generated/noughts.js";

/** The server sets this tag when it serves the page. A static host leaves it at "no". */
export const hasServer = (): boolean =>
  document.querySelector("meta[name=live]")?.getAttribute("content") === "yes";

/** A lost connection may never report an error. The server sends at least every ten seconds. */
const SOCKET_SILENCE_MS = 13_000;
const REPLY_TIMEOUT_MS = 8_000;
const RECONNECT_DELAY_MS = 1_000;

type Report = (event: NetworkEvent) => void;

export class Network {
  readonly #requests: TaskSet<HttpRequest>;
  readonly #sockets: TaskSet<SocketRequest>;
  #plan: NetworkPlan = { socket: null, requests: [] };

  constructor(report: Report) {
    this.#requests = new TaskSet((request, signal) => repeat(request, signal, report));
    this.#sockets = new TaskSet((socket, signal) => stayConnected(socket, signal, report));
    document.addEventListener("visibilitychange", () => this.update(this.#plan));
    addEventListener("online", () => {
      this.#sockets.update([]);
      this.update(this.#plan);
    });
  }

  /**
   * A hidden page only sends what the player has already done. So the player is shown as away, and
   * a messenger's preview of a link takes no seat.
   */
  update(plan: NetworkPlan): void {
    this.#plan = plan;
    const isPlayersAction = ({ token, body }: HttpRequest): boolean => Boolean(token && body);
    this.#sockets.update(plan.socket && !document.hidden ? [plan.socket] : []);
    this.#requests.update(document.hidden ? plan.requests.filter(isPlayersAction) : plan.requests);
  }
}

/** Runs one task for each item of a list, and aborts it when the item leaves the list. */
class TaskSet<Item> {
  readonly #run: (item: Item, signal: AbortSignal) => Promise<void>;
  readonly #running = new Map<string, AbortController>();

  constructor(run: (item: Item, signal: AbortSignal) => Promise<void>) {
    this.#run = run;
  }

  update(items: Item[]): void {
    const wanted = new Map(items.map((item) => [JSON.stringify(item), item]));
    for (const [key, controller] of this.#running) {
      if (wanted.has(key)) continue;
      controller.abort();
      this.#running.delete(key);
    }
    for (const [key, item] of wanted) {
      if (this.#running.has(key)) continue;
      const controller = new AbortController();
      this.#running.set(key, controller);
      void this.#run(item, controller.signal);
    }
  }
}

async function repeat(request: HttpRequest, signal: AbortSignal, report: Report): Promise<void> {
  while (!signal.aborted) {
    const interval = sleep(request.intervalMs);
    const body = await send(request);
    if (!signal.aborted) report({ reply: [request, body] });
    await interval;
  }
}

/** Returns the body of the reply, or `null` if none came. */
async function send({ path, token, body }: HttpRequest): Promise<string | null> {
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body,
      signal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
    });
    return await response.text();
  } catch {
    return null;
  }
}

async function stayConnected(
  request: SocketRequest,
  signal: AbortSignal,
  report: Report,
): Promise<void> {
  while (!signal.aborted) {
    await listen(request, signal, report);
    report("socketClosed");
    await sleep(RECONNECT_DELAY_MS);
  }
}

/** Reports the messages of one socket, and resolves when it has closed or fallen silent. */
function listen(request: SocketRequest, signal: AbortSignal, report: Report): Promise<void> {
  return new Promise((resolve) => {
    const socket = new WebSocket(new URL(request.path, location.href).href.replace("http", "ws"));
    const close = (): void => {
      clearTimeout(timeout);
      signal.removeEventListener("abort", close);
      socket.onmessage = null;
      socket.close();
      resolve();
    };
    let timeout = setTimeout(close, REPLY_TIMEOUT_MS);
    signal.addEventListener("abort", close);
    socket.onclose = close;
    socket.onopen = () => socket.send(request.firstMessage);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      clearTimeout(timeout);
      timeout = setTimeout(close, SOCKET_SILENCE_MS);
      report({ socketMessage: data });
    };
  });
}

/** Waits for 75% to 100% of `ms`, so that a whole class does not return to the server at once. */
const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms * (1 - Math.random() / 4)));
