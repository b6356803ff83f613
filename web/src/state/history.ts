// Each entry of the tab's history has a setup, which Back, Forward and a reload bring up again.
//
// The address shows it only after a pause, and only the question being asked, as a link should.
// So the whole of it is also kept, at once, in the tab's own storage, under the entry's key.
import { readLink, writeLink, type Opened } from "../model/link";
import { blankSetup, type Setup } from "../model/setup";
import { withStorage } from "./storage";

const keyPrefix = "dicepick-setup-";

function entryKey(): string | undefined {
  return (history.state as { key?: string } | null)?.key;
}

function newState(): { key: string } {
  return { key: `${keyPrefix}${Date.now()}-${Math.random()}` };
}

export function startEntry(): void {
  history.pushState(newState(), "");
}

export function keep(setup: Setup): void {
  if (!entryKey()) history.replaceState(newState(), "");
  const store = (storage: Storage) => {
    storage.setItem(entryKey() ?? "", JSON.stringify(setup));
    return true;
  };
  if (withStorage("sessionStorage", store)) return;
  // It is full. The other entries still have their addresses.
  withStorage("sessionStorage", (storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(keyPrefix)) storage.removeItem(key);
    store(storage);
  });
}

/** Null at a bare address where nothing was entered. */
export async function recall(): Promise<Opened | null> {
  const kept = withStorage(
    "sessionStorage",
    (storage) => JSON.parse(storage.getItem(entryKey() ?? "") ?? "null") as Partial<Setup> | null,
  );
  return kept ? { setup: { ...blankSetup, ...kept } } : readLink(location.hash);
}

export async function showInAddress(setup: Setup): Promise<void> {
  const key = entryKey();
  const link = await writeLink(setup);
  if (key === entryKey()) history.replaceState(history.state, "", link);
}
