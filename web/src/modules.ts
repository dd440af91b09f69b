/** Compiling while streaming needs a content type that not every host sends. */
export async function compile(url: string): Promise<WebAssembly.Module> {
  // Only a request of just this kind takes up what index.html has preloaded.
  const response = await fetch(url, { mode: "no-cors", credentials: "include" });
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}
