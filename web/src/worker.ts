import { initSync, search } from "../generated/worker.js";

/** What the page sends to the Worker for each search. */
export interface WorkerMessage {
  module: WebAssembly.Module;
  request: string;
}

addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
  initSync({ module: data.module });
  postMessage(search(data.request));
});
