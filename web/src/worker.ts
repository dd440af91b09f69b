import { initSync, search } from "../generated/worker.js";

/** What the page sends to the Worker for each search. */
export interface WorkerMessage {
  module: WebAssembly.Module;
  request: string;
}

addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
  initSync({ module: data.module });
  // This tells the page that the Worker has loaded, however long the search will take.
  postMessage(null);
  postMessage(search(data.request));
});
