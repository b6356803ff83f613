// How the page asks a busy worker to stop and give its best answer so far.
//
// A worker inside the library reads no messages, and shared memory needs HTTP headers that many
// static hosts cannot send. A blob URL needs neither: the page revokes it, and the worker notices.

export function makeLeash(): string {
  return URL.createObjectURL(new Blob());
}

export function dropLeash(leash: string): void {
  URL.revokeObjectURL(leash);
}

export function isHeld(leash: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", leash, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
