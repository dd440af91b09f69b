// Slow work goes to a Worker. A search cannot be interrupted, so cancelling ends the Worker.

import type { Job } from "../generated/noughts.js";
import type { Task } from "./worker.ts";

/** The player's own mark is drawn before the computer answers. */
const LEAST_MS_FOR_A_MOVE = 500;

interface Listener {
  found(finding: string): void;
  failed(): void;
}

export class Thinker {
  readonly #module: WebAssembly.Module;
  readonly #listener: Listener;
  #worker: Worker | null = null;
  #request: string | undefined;
  #isBusy = false;
  #pause: number | undefined;

  constructor(module: WebAssembly.Module, listener: Listener) {
    this.#module = module;
    this.#listener = listener;
  }

  /** Works on `job`, and on nothing else. */
  follow(job: Job | undefined): void {
    if (job?.request !== this.#request) {
      this.#request = job?.request;
      clearTimeout(this.#pause);
      if (this.#isBusy) this.#dismiss();
      if (job) this.#start(job);
    }
    // One that stands by is there at once, and also if the connection has gone by then.
    if (!job) this.#hire();
  }

  #start({ request, isMove }: Job): void {
    const due = performance.now() + (isMove ? LEAST_MS_FOR_A_MOVE : 0);
    const worker = this.#hire();
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      this.#isBusy = false;
      this.#pause = window.setTimeout(() => this.#listener.found(data), due - performance.now());
    };
    this.#isBusy = true;
    worker.postMessage({ module: this.#module, request } satisfies Task);
  }

  #hire(): Worker {
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker.onerror = () => {
      const wasBusy = this.#isBusy;
      this.#dismiss();
      if (wasBusy) this.#listener.failed();
    };
    return this.#worker;
  }

  #dismiss(): void {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    this.#isBusy = false;
  }
}
