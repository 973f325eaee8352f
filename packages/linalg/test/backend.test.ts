import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { withScratch } from "../src/backend/scratch";
import { blasInUse, cholesky, multiply, svd, zeros } from "../src/node";
import { expectClose, gaussian } from "./matrices";

/** Runs a script on the built package, in a process of its own, and returns what it prints. */
function run(script, setting = process.env.SPARSETUNE_BLAS ?? "on") {
  const options = { cwd: join(__dirname, ".."), env: { ...process.env, SPARSETUNE_BLAS: setting }, stdio: "pipe" };
  return String(execFileSync(process.execPath, ["-e", script], options)).trim();
}

const LOAD = 'const linalg = require("./dist/node.cjs");';

test("blasInUse says which kernels run, and why", () => {
  const { name, description } = blasInUse();
  if (process.env.SPARSETUNE_BLAS === "off") expect(description).toContain("SPARSETUNE_BLAS is off");
  expect(`${name}: ${description}`).toMatch(
    /^(openblas: OpenBLAS|accelerate: |webassembly: .*(is off|not found|not installed))/,
  );
  // The build finds the same library, so this suite does not fall back in silence.
  expect(run(`${LOAD} console.log(linalg.blasInUse().name)`)).toBe(name);
});

test("a misspelt SPARSETUNE_BLAS is refused", () => {
  expect(() => run(`${LOAD} linalg.blasInUse()`, "of")).toThrow('SPARSETUNE_BLAS must be "on" or "off"');
});

test("small problems do not load the system library", () => {
  const script = `${LOAD}
    const a = linalg.tabulate(80, 100, linalg.randomStream(1).normal);
    const gram = linalg.multiply(a, a, { transposeB: true });
    linalg.svd(a), linalg.qr(a), linalg.eigh(gram), linalg.inverse(gram), linalg.cholesky(gram).inverse();
    console.log(Object.keys(require.cache).some((path) => path.includes("koffi")));`;
  expect(run(script)).toBe("false");
});

test("large problems run in the main thread and in a worker at once", () => {
  const job = `${LOAD}
    const a = linalg.tabulate(420, 420, linalg.randomStream(1).normal);
    const gram = linalg.multiply(a, a, { transposeB: true });
    const sumLogs = (values) => values.reduce((sum, value) => sum + Math.log(value), 0);
    console.log(linalg.cholesky(gram).logDeterminant, sumLogs(linalg.eigh(gram).values));
    console.log(2 * sumLogs(linalg.svd(a).singularValues), -2 * sumLogs(linalg.svd(linalg.inverse(a)).singularValues));`;
  const output = run(`new (require("node:worker_threads").Worker)(${JSON.stringify(job)}, { eval: true }); ${job}`);
  const logDeterminants = output.split(/\s+/).map(Number);
  expectClose(logDeterminants, Array(8).fill(logDeterminants[0]), 1e-9);
});

test("an oversized job is refused, and the next one runs", () => {
  expect(() => multiply(zeros(20_000, 1), zeros(1, 20_000))).toThrow("needs 3.0 GiB of working memory");
  expect(() => withScratch({ multiplications: 0, values: 2 ** 28 }, () => {})).toThrow("the limit is 2 GiB");
  expect(multiply([[2]], [[3]]).data[0]).toBe(6);
});

test("jobs leave no memory behind, even when they fail, and results outlive them", () => {
  const top = () => withScratch({ multiplications: 0 }, (scratch) => scratch.top);
  const before = top();
  const { u } = svd(gaussian(9, 9));
  const kept = u.data.slice();
  expect(() => cholesky(gaussian(30, 30))).toThrow();
  svd(gaussian(3, 20_000));
  expect(top()).toBe(before);
  expectClose(u, kept, 0);
});
