// Runs in an installed project, and uses what joins one package to another.
import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { cpuEngine, evaluate } from "@sparsetune/compute";
import { svd, toArrays } from "@sparsetune/linalg";
import { uampSbl } from "@sparsetune/recovery";
import { bernoulliGaussian, drawSamples, iidMatrix } from "@sparsetune/simulator";
import { learnedTuner } from "@sparsetune/tuner";

/** @type {number[]} */
const kernelSizes = [];
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct(Module, [bytes]) {
    kernelSizes.push(bytes.byteLength);
    return new Module(bytes);
  },
});

const a = iidMatrix(80, 100, { seed: 1 });
const ys = toArrays(drawSamples(a, { signal: bernoulliGaussian(0.1), snr: 30, seed: 1, count: 500 }).y);
const solver = uampSbl(a, { tuner: learnedTuner(), iterations: 50 });
const expected = solver.solveMany(ys).at(-1);

// A second copy of linalg or compute would compile its kernels again.
const compiled = kernelSizes.length;
assert(compiled > 0);
svd(a);
evaluate(cpuEngine(), { a }, (ops, inputs) => ({ sums: ops.rowSum(inputs.a) }));
assert.equal(kernelSizes.length, compiled, "A package was loaded twice");

// Threads start once enough work has gone by to pay for them.
let hasWorker = availableParallelism() === 1;
process.on("worker", () => {
  hasWorker = true;
});
for (let round = 0; round < 100 && !hasWorker; round++)
  assert.deepEqual((await solver.solveManyAsync(ys)).at(-1), expected);
assert(hasWorker, "No worker thread started");

for (const engine of ["cuda", "tensorflow"]) {
  try {
    solver.solveMany(ys, { engine });
  } catch (error) {
    // This is the engine's own message, so it was found by its name.
    assert.match(error.message, new RegExp(`^The ${engine} engine needs .*Install`));
  }
}
