// Slow work goes to a Worker. A search cannot be interrupted, so cancelling ends the Worker.

import type { Job } from "../generated/noughts.js";
import thinkerUrl from "../generated/worker_bg.wasm?url";
import { compile } from "./modules.ts";
import type { Task } from "./worker.ts";

interface Listener {
  found(finding: string): void;
  failed(): void;
}

export class Thinker {
  #module: Promise<WebAssembly.Module | null> | null = null;
  readonly #listener: Listener;
  #worker: Worker | null = null;
  #request: string | undefined;
  #isBusy = false;
  #pause: number | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** Works on `job`, and on nothing else. */
  follow(job: Job | undefined): void {
    if (job?.request !== this.#request) {
      this.#request = job?.request;
      clearTimeout(this.#pause);
      if (this.#isBusy) this.#dismiss();
      if (job) void this.#start(job);
    }
    // One that stands by is there at once, and also if the connection has gone by then.
    // It is hired after what is on the screen has been painted.
    if (!job) requestAnimationFrame(() => setTimeout(() => this.#standBy()));
  }

  #standBy(): void {
    void this.#load();
    this.#hire();
  }

  async #start({ request, leastMs }: Job): Promise<void> {
    const due = performance.now() + leastMs;
    const module = await this.#load();
    if (request !== this.#request) return;
    if (!module) return this.#listener.failed();
    const worker = this.#hire();
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      this.#isBusy = false;
      this.#pause = window.setTimeout(() => this.#listener.found(data), due - performance.now());
    };
    this.#isBusy = true;
    worker.postMessage({ module, request } satisfies Task);
  }

  /** After a failure, the next job tries again. */
  #load(): Promise<WebAssembly.Module | null> {
    this.#module ??= compile(thinkerUrl).catch(() => {
      this.#module = null;
      return null;
    });
    return this.#module;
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
