// Runs searches in a Web Worker. A search cannot be interrupted, so cancelling terminates the Worker.

import type { Job } from "../generated/noughts.js";
import workerModuleUrl from "../generated/worker_bg.wasm?url";
import { compile } from "./wasm.ts";
import type { WorkerMessage } from "./worker.ts";

/** If a search has not begun after this long, the player is told. The download goes on meanwhile. */
const START_TIMEOUT_MS = 15_000;

interface Callbacks {
  onResponse(response: string): void;
  onFailure(): void;
}

export class SearchRunner {
  #module: Promise<WebAssembly.Module | null> | null = null;
  readonly #callbacks: Callbacks;
  #worker: Worker | null = null;
  #request: string | undefined;
  #isBusy = false;
  #startTimer: number | undefined;
  #responseTimer: number | undefined;

  constructor(callbacks: Callbacks) {
    this.#callbacks = callbacks;
  }

  /** Starts `job` unless it is already running, and cancels any other. */
  update(job: Job | undefined): void {
    if (job?.request !== this.#request) {
      this.#request = job?.request;
      clearTimeout(this.#startTimer);
      clearTimeout(this.#responseTimer);
      if (this.#isBusy) this.#terminateWorker();
      if (job) void this.#start(job);
    }
    // A Worker that is loaded in advance starts at once, even if the connection is lost by then.
    // Loading waits until the screen has been painted.
    if (!job) requestAnimationFrame(() => setTimeout(() => this.#preload()));
  }

  #preload(): void {
    void this.#loadModule();
    this.#ensureWorker();
  }

  async #start({ request, minMs }: Job): Promise<void> {
    const due = performance.now() + minMs;
    this.#startTimer = window.setTimeout(() => this.#callbacks.onFailure(), START_TIMEOUT_MS);
    const module = await this.#loadModule();
    if (request !== this.#request) return;
    if (!module) return this.#callbacks.onFailure();
    const worker = this.#ensureWorker();
    worker.onmessage = ({ data }: MessageEvent<string | null>) => {
      clearTimeout(this.#startTimer);
      if (data === null) return;
      this.#isBusy = false;
      const respond = (): void => this.#callbacks.onResponse(data);
      this.#responseTimer = window.setTimeout(respond, due - performance.now());
    };
    this.#isBusy = true;
    worker.postMessage({ module, request } satisfies WorkerMessage);
  }

  /** After a failure, the next job tries again. */
  #loadModule(): Promise<WebAssembly.Module | null> {
    this.#module ??= compile(workerModuleUrl).catch(() => {
      this.#module = null;
      return null;
    });
    return this.#module;
  }

  #ensureWorker(): Worker {
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker.onerror = () => {
      const wasBusy = this.#isBusy;
      this.#terminateWorker();
      if (wasBusy) this.#callbacks.onFailure();
    };
    return this.#worker;
  }

  #terminateWorker(): void {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    this.#isBusy = false;
  }
}
