/** Compiling while streaming would need a content type that not every host sends. */
export async function compile(url: string): Promise<WebAssembly.Module> {
  // Only a request of just this kind takes up what index.html has preloaded.
  const response = await fetch(url, { mode: "no-cors", credentials: "include" });
  return WebAssembly.compile(await response.arrayBuffer());
}
