/** Null if the browser throws, as it does where storage is blocked or full. */
export function withStorage<T>(
  kind: "localStorage" | "sessionStorage",
  use: (storage: Storage) => T,
): T | null {
  try {
    return use(window[kind]);
  } catch {
    return null;
  }
}
