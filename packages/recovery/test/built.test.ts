import { execFileSync } from "node:child_process";

// Enough work to start real worker threads, which must not keep the process alive afterwards.
const SCRIPT = `
  const a = Array.from({ length: 40 }, (_, i) => Array.from({ length: 60 }, (_, j) => Math.sin(i * i + 7 * j * j + i * j)));
  const ys = Array.from({ length: 256 }, (_, k) => a.map((row, i) => row[k % 60] + 0.01 * Math.cos(i * k)));
  const solver = recovery.sbl(a, { iterations: 300 });
  solver.solveManyAsync(ys).then((results) => console.log(results.map(({ x }) => x.indexOf(Math.max(...x))).join()));
`;

test.each([
  ["module", 'import * as recovery from "@sparsetune/recovery";'],
  ["commonjs", 'const recovery = require("@sparsetune/recovery");'],
])("the built package solves on worker threads from a %s program", (type, header) => {
  const output = execFileSync(process.execPath, [`--input-type=${type}`, "-e", header + SCRIPT], { encoding: "utf8" });
  expect(output.trim()).toBe(Array.from({ length: 256 }, (_, k) => k % 60).join());
});
