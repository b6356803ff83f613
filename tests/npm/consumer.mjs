// A project that has installed the tarball: see ./run.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

export const consumer = process.env.CONSUMER;

export function write(name, text) {
  writeFileSync(path.join(consumer, name), text);
  return path.join(consumer, name);
}

export function runNode(...words) {
  return execFileSync(process.execPath, words, { cwd: consumer, encoding: "utf8" });
}

const entry = write(`entry-${process.pid}.js`, 'export * from "dicepick";');
export const dicepick = await import(pathToFileURL(entry));
