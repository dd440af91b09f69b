import { initSync, think } from "../generated/worker.js";

export interface Task {
  module: WebAssembly.Module;
  request: string;
}

addEventListener("message", ({ data }: MessageEvent<Task>) => {
  initSync({ module: data.module });
  postMessage(think(data.request));
});
