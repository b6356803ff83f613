// Fetches and compiles dicepick.wasm for the page.
import { instantiate, type Exports } from "../../package/src/exports";

let compiled: Promise<WebAssembly.Module> | undefined;

/** Throws if the host does not have the file. */
export async function fetchFile(name: string): Promise<Response> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** Once for the page, unless it fails. */
export function compileLibrary(): Promise<WebAssembly.Module> {
  // Not compileStreaming, which fails on hosts that do not know WebAssembly's media type.
  compiled ??= fetchFile("dicepick.wasm")
    .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
    .catch((error: unknown) => {
      compiled = undefined;
      throw error;
    });
  return compiled;
}

/** A library on the page's own thread, for calls that take milliseconds. */
export async function libraryHere(): Promise<Exports> {
  return instantiate(await compileLibrary(), () => true);
}
