// The LGPL lets anyone build the page with a GMP or a libcsv of their own, as its notices explain.
// Compiling GMP takes minutes, so these try the two steps that a replaced source must get through.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, it } from "node:test";
import { fileURLToPath } from "node:url";

function run(script, ...words) {
  const program = fileURLToPath(new URL(`../../web/${script}`, import.meta.url));
  return execFileSync(program, words, { encoding: "utf8" });
}

describe("a library of one's own", () => {
  let work;
  const at = (file) => path.join(work, file);
  beforeEach(() => (work = fs.mkdtempSync(path.join(tmpdir(), "dicepick relink "))));
  afterEach(() => fs.rmSync(work, { recursive: true }));

  /** With an old date, as from an archive. */
  function unpack(file, text) {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text);
    fs.utimesSync(at(file), 0, 0);
  }

  function isCompiledAgain() {
    run("wasm/drop-stale-build", at("sources"), at("build"));
    const isMissing = !fs.existsSync(at("build/libgmp.a"));
    fs.writeFileSync(at("build/libgmp.a"), "");
    return isMissing;
  }

  it("is compiled when it has changed, whatever its dates, and only then", () => {
    unpack("sources/gmp/mpz/add.c", "one");
    assert.deepEqual([isCompiledAgain(), isCompiledAgain()], [true, false]);
    unpack("sources/gmp/mpz/add.c", "two");
    assert.deepEqual([isCompiledAgain(), isCompiledAgain()], [true, false]);
  });

  it("may be a link to a folder elsewhere", () => {
    unpack("elsewhere/libcsv.c", "one");
    fs.mkdirSync(at("sources"));
    fs.symlinkSync(at("elsewhere"), at("sources/libcsv"));
    isCompiledAgain();
    unpack("elsewhere/libcsv.c", "two");
    assert.ok(isCompiledAgain());
  });

  it("need not be a Debian package, and has its own licence in the notices", () => {
    unpack("sources/gmp/COPYING.LESSERv3", "The terms of my GMP");
    unpack("sources/libcsv/libcsv.c", "");
    unpack("sources/utf8proc/debian/copyright", "The terms of the package");
    const signature = " -- A <a@example.org>  Mon, 01 Jan 2024 00:00:00 +0000";
    const changelog = `utf8proc (9.9-1) unstable; urgency=low\n\n  * New.\n\n${signature}\n`;
    unpack("sources/utf8proc/debian/changelog", changelog);
    const notices = run("notices", at("sources"));
    assert.match(notices, /= gmp, supplied by .*\n\nThe terms of my GMP/);
    assert.match(notices, /= libcsv, supplied by /);
    assert.match(notices, /= utf8proc 9\.9-1 =+\n\nThe terms of the package/);
  });
});
