/** Compiles a module while it downloads. That needs a content type that not every host sends. */
export async function compile(url: string): Promise<WebAssembly.Module> {
  // The browser reuses the preload in index.html only for a request with these options.
  const response = await fetch(url, { mode: "no-cors", credentials: "include" });
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}
