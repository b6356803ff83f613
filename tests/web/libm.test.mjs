// The error bounds assume an accurate maths library, and the page has its own: wasi-libc's.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { it } from "node:test";
import { fileURLToPath } from "node:url";

const samples = "node --no-warnings tests/web/run-wasi.mjs build/web-work/wasm/libm_samples.wasm";
const cwd = fileURLToPath(new URL("../..", import.meta.url));

it("the page's maths library is as accurate as the bounds assume", (test) => {
  const pipeline = `${samples} | build/tests/test_libm /dev/stdin`;
  const run = spawnSync("bash", ["-o", "pipefail", "-c", pipeline], { cwd, encoding: "utf8" });
  assert.equal(run.status, 0, run.stdout + run.stderr);
  for (const worst of run.stdout.match(/.* allowed/g)) test.diagnostic(worst);
});
