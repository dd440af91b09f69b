// Talks to the server of live games: it makes the call and keeps the socket that the view wants.

import type { Call, LiveAction, Wanted } from "../generated/noughts.js";

/** The server that serves the page has written this into it. */
export const hasServer = (): boolean =>
  document.querySelector("meta[name=live]")?.getAttribute("content") === "yes";

/** A connection that is lost may never say so. The server speaks at least every ten seconds. */
const MS_OF_SILENCE = 13_000;
const MS_FOR_A_REPLY = 8_000;
const MS_BETWEEN_TRIES = 1_000;
const MS_BETWEEN_ROUNDS = 4_000;

type Watch = NonNullable<Wanted["watch"]>;
type Tell = (heard: LiveAction) => void;

export class Server {
  readonly #calling: Task<Call>;
  readonly #watching: Task<Watch>;
  readonly #rounding: Task<Call[]>;
  #wanted: Wanted = { call: null, watch: null, elsewhere: [] };

  constructor(tell: Tell) {
    this.#calling = new Task((call, signal) => repeat(call, signal, tell));
    this.#watching = new Task((game, signal) => watch(game, signal, tell));
    this.#rounding = new Task((calls, signal) => goRound(calls, signal, tell));
    document.addEventListener("visibilitychange", () => this.follow(this.#wanted));
    addEventListener("online", () => {
      this.#watching.follow(null);
      this.follow(this.#wanted);
    });
  }

  /** A hidden page is away. It takes no seat either, since it may be a messenger's preview. */
  follow(wanted: Wanted): void {
    this.#wanted = wanted;
    this.#watching.follow(document.hidden ? null : wanted.watch);
    this.#rounding.follow(document.hidden || !wanted.elsewhere.length ? null : wanted.elsewhere);
    this.#calling.follow(document.hidden && !wanted.call?.token ? null : wanted.call);
  }
}

/** Runs for one wish at a time, until there is another. */
class Task<Wish> {
  readonly #run: (wish: Wish, signal: AbortSignal) => Promise<void>;
  #wish = "null";
  #running = new AbortController();

  constructor(run: (wish: Wish, signal: AbortSignal) => Promise<void>) {
    this.#run = run;
  }

  follow(wish: Wish | null): void {
    if (JSON.stringify(wish) === this.#wish) return;
    this.#wish = JSON.stringify(wish);
    this.#running.abort();
    this.#running = new AbortController();
    if (wish) void this.#run(wish, this.#running.signal);
  }
}

async function repeat(call: Call, signal: AbortSignal, tell: Tell): Promise<void> {
  while (!signal.aborted) {
    const replied = await request(call);
    if (!signal.aborted) tell({ replied });
    await pause();
  }
}

async function goRound(calls: Call[], signal: AbortSignal, tell: Tell): Promise<void> {
  while (!signal.aborted) {
    for (const call of calls) {
      const reply = await request(call);
      if (signal.aborted) return;
      if (reply) tell({ elsewhere: [call.path, reply] });
    }
    await pause(MS_BETWEEN_ROUNDS);
  }
}

/** Where a proxy lets no socket through, this comes down to asking every second. */
async function watch(game: Watch, signal: AbortSignal, tell: Tell): Promise<void> {
  while (!signal.aborted) {
    await listen(game, signal, tell);
    if (signal.aborted) return;
    const polled = await request({ path: game.path, token: null, body: null });
    if (!signal.aborted) tell({ polled });
    await pause();
  }
}

function listen({ path, greeting }: Watch, signal: AbortSignal, tell: Tell): Promise<void> {
  return new Promise((resolve) => {
    const socket = new WebSocket(
      new URL(`${path}/socket`, location.href).href.replace("http", "ws"),
    );
    const end = (): void => {
      clearTimeout(silence);
      signal.removeEventListener("abort", end);
      socket.onmessage = null;
      socket.close();
      resolve();
    };
    let silence = setTimeout(end, MS_FOR_A_REPLY);
    signal.addEventListener("abort", end);
    socket.onclose = end;
    socket.onopen = () => socket.send(greeting);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      clearTimeout(silence);
      silence = setTimeout(end, MS_OF_SILENCE);
      tell({ pushed: data });
    };
  });
}

async function request({ path, token, body }: Call): Promise<string | null> {
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body,
      signal: AbortSignal.timeout(MS_FOR_A_REPLY),
    });
    return await response.text();
  } catch {
    return null;
  }
}

/** Of uneven length, so that a class does not come back all at once. */
const pause = (ms = MS_BETWEEN_TRIES): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms * (0.5 + Math.random())));
