import { existsSync, linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { randomStream, tabulate, toArrays, transpose } from "@sparsetune/linalg";
import { loadModel } from "@sparsetune/recovery";
import { variance } from "mathjs";
import { toNpy } from "../src/files/npy";
import { readArray } from "../src/files/read";
import { COMMAND, until, useFolder } from "./shell";

const { json, launch, lines, path, read, refusal, run, start, write } = useFolder();
const load = async (name) => (await readArray(path(name), "A", {})).re;

function writeHouses(names = ["area", "noise", "rooms", "price"]) {
  const { normal } = randomStream(1, "houses");
  const rows = Array.from({ length: 60 }, () => [normal(), normal(), normal()]);
  const body = rows.map(([a, b, c]) => [a, b, c, 5 + 2 * a - 3 * c + 0.01 * normal()].join());
  write("houses.csv", [names.map((name) => `"${name.replaceAll('"', '""')}"`).join(), ...body].join("\n"));
}

test("every command's help has an example", async () => {
  const names = [...(await run("--help")).stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  expect(names).toHaveLength(9);
  for (const name of names)
    expect((await run(`${name} --help`)).stdout).toMatch(new RegExp(`Examples?:\\n  sparsetune ${name}`));
});

test("help loads no library", () => {
  const imports = [...readFileSync(COMMAND, "utf8").matchAll(/ from "([^.][^"]*)"/g)].map(([, name]) => name);
  expect(new Set(imports)).toEqual(new Set(["node:module"]));
});

test("doctor names the kernels, and how to get faster ones", async () => {
  const { stdout } = await launch(process.execPath, [COMMAND, "doctor"], { SPARSETUNE_BLAS: "off" }).ended;
  expect(stdout).toMatch(
    /kernels +WebAssembly.*\n.*unset SPARSETUNE_BLAS[\s\S]*cpu engine +works[\s\S]*cuda engine[\s\S]*tensorflow engine/,
  );
});

test("a simulated problem is recovered, written and drawn", async () => {
  await run("simulate --snr 60");
  const result = await json("recover A.npy y.npy --truth x.npy --json --out out/x.csv --plot x.png");
  expect(result.nmseDb).toBeLessThan(-50);
  expect(result.support).toEqual([...(await load("x.npy")).data].flatMap((value, j) => (value ? j : [])));
  expect(lines("out/x.csv").map(Number)).toEqual(result.x);
  expect(read("x.png").slice(1, 4)).toBe("PNG");
  expect(await refusal("simulate --seed 2")).toMatch(/A.npy is there already/);
});

test("many signals lie in the output as they lay in y, and a square y needs to be told", async () => {
  await run("simulate --rows 20 --columns 30 --signals 20 --snr 60");
  write("columns.npy", toNpy({ re: transpose(await load("y.npy")) }));
  expect(await refusal("recover A.npy y.npy")).toMatch(/--signals-in/);
  const { signals, nmseDb } = await json("recover A.npy y.npy --signals-in rows --truth x.npy --json");
  expect(nmseDb).toBeLessThan(-40);
  await run("recover A.npy columns.npy --signals-in columns --out found.npz --plot x.svg");
  expect(toArrays(transpose(await load("found.npz:x")))).toEqual(signals.map(({ x }) => x));
  expect(read("x.svg")).toContain("20 signals");
  write("short.txt", "1\n2\n3\n");
  expect(await refusal("recover A.npy short.txt")).toMatch(/has 3 values.* but y needs 20/);
});

test("complex snapshots with one support are recovered", async () => {
  const { normal } = randomStream(2, "complex");
  const [re, im] = [tabulate(12, 20, normal), tabulate(12, 20, normal)];
  write("A.npy", toNpy({ re, im }));
  // The snapshots are column 5 times 1, and times i.
  const cell = (a, b) => `${a}${b < 0 ? "" : "+"}${b}j`;
  const rows = toArrays(re).map((row, i) => [row[5], im.data[20 * i + 5]]);
  write("y.csv", rows.map(([a, b]) => `${cell(a, b)},${cell(-b, a)}`).join("\n"));
  const { signals } = await json("recover A.npy y.csv --joint --json");
  expect(signals[1].support).toEqual([5]);
  expect(signals[0].x.re[5]).toBeCloseTo(1, 5);
  expect(signals[1].x.im[5]).toBeCloseTo(1, 5);
});

test("a saved regression predicts by column name", async () => {
  writeHouses();
  const fit = await json("regress houses.csv --target PRICE --save model.json --json");
  expect(fit).toMatchObject({
    intercept: expect.closeTo(5, 1),
    coefficients: { area: expect.closeTo(2, 1), noise: expect.closeTo(0, 1), rooms: expect.closeTo(-3, 1) },
    support: ["area", "rooms"],
  });
  write("new.csv", "Rooms;id;noise;AREA\n1,0;=1+1;0;2\n;b;0;0\n0;c;0;0,5\n");
  expect(await refusal("predict model.json new.csv")).toMatch(/row 3, column 1 \("Rooms"\).*--skip-incomplete/);
  await run("predict model.json new.csv --keep id --skip-incomplete --out prices.csv");
  const [header, first, second, third] = lines("prices.csv").map((line) => line.split(","));
  expect([header, first[0], second]).toEqual([["id", "mean", "std", "low", "high"], `"'=1+1"`, ["b", "", "", "", ""]]);
  expect([+first[1], +third[1]]).toEqual([
    ...loadModel(read("model.json")).predict([
      [2, 0, 1],
      [0.5, 0, 0],
    ]).mean,
  ]);
  write("new.csv", "rooms,noise\n1,2\n");
  expect(await refusal("predict model.json new.csv")).toMatch(/no column "area"/);
});

test("a fit that rests on the columns that were not kept says so", async () => {
  // Spectra: 120 columns that are smooth mixtures of five bands, and a target that follows two of the bands.
  const { normal } = randomStream(1, "spectra");
  const rows = toArrays(tabulate(40, 5, normal)).map((bands) => [
    ...Array.from({ length: 120 }, (_, j) =>
      bands.reduce((sum, height, k) => sum + height * Math.exp(-((j / 24 - k - 0.5) ** 2)), 0.02 * normal()),
    ),
    bands[1] - bands[3] + 0.1 * normal(),
  ]);
  write("spectra.csv", rows.join("\n"));
  const { stdout } = await run("regress spectra.csv --target column121 --save model.json --plot fit.svg");
  const model = loadModel(read("model.json"));
  const y = rows.map((row) => row.pop());
  const { mean } = model.predict(rows);
  const explained = 1 - variance(y.map((value, i) => value - mean[i])) / variance(y);
  const verdict = `not sparse: it uses 120 columns, which explain ${(100 * explained).toFixed(1)}%`;
  expect(stdout.split("\n\n")[0]).toContain(verdict);
  expect(stdout).toContain(`(${120 - model.support.length} other columns)`);
  expect(read("fit.svg")).toContain(verdict);

  writeHouses();
  expect((await run("regress houses.csv --target price")).stdout).not.toMatch(/not sparse|not shown/);
});

test("text columns are named together, with the way to leave them out", async () => {
  write("data.csv", "name,a,city,y\nAnn,1,Oslo,2\nBo,2,Rome,4\nCy,3,Rome,6\n");
  expect(await refusal("regress data.csv --target y")).toMatch(/row 2, column 1 .*--drop "name" --drop "city"/);
  expect((await json("regress data.csv --target y --drop name,city --json")).coefficients.a).toBeCloseTo(2, 3);
});

test("names stay text in the plot, the table and the terminal", async () => {
  writeHouses(['<img src=x onerror="a">\\', "__proto__", "=cmd|'x'\x1b[2J\u2028", "</text><b>"]);
  const { stdout, stderr } = await run("regress houses.csv --plot fit.svg --out fit.csv --target", "</text><b>");
  expect(stderr).toBe("");
  expect(stdout + read("fit.svg")).not.toContain("\x1b");
  expect(read("fit.svg")).toContain("&lt;img src=x");
  expect(read("fit.svg")).not.toMatch(/<(img|b)\b/);
  expect(lines("fit.csv")[3]).toMatch(/^"'=cmd.*",-[23]\./);
});

test("no output replaces an input under any name, and a refusal writes nothing", async () => {
  writeHouses();
  const before = read("houses.csv");
  symlinkSync("houses.csv", path("soft.csv"));
  linkSync(path("houses.csv"), path("hard.csv"));
  for (const name of ["./houses.csv", "soft.csv", "hard.csv"]) {
    expect(await refusal(`regress houses.csv --target price --save m.json --out ${name}`)).toMatch(/is an input/);
  }
  expect(await refusal("regress houses.csv --target price --save a.csv --out a.csv")).toMatch(/two outputs/);
  expect(await refusal("regress houses.csv --target price --save m.json --plot a.pdf")).toMatch(/\.png or \.svg/);
  expect(await refusal("regress absent.csv --target price")).toMatch(/absent.csv: no such file/);
  expect(read("houses.csv")).toBe(before);
  expect(readdirSync(path("."))).toEqual(["hard.csv", "houses.csv", "soft.csv"]);
});

test("training resumes after a kill, and recover uses its tuner", async () => {
  await run("simulate --rows 12 --columns 16 --signals 200 --law signs");
  const line = "train A.npy --x x.npy --snr 30 --epochs 20 --out tuner.json --json";
  const first = start(line);
  await until(() => existsSync(path("tuner.json.checkpoint.json")));
  first.child.kill("SIGKILL");
  const { stdout, stderr } = await run(line);
  expect(stderr).toMatch(/Resuming/);
  const { validationLoss } = JSON.parse(stdout);
  expect(validationLoss.best).toBeLessThan(validationLoss.initial);
  const { signals, nmseDb } = await json("recover A.npy y.npy --tuner tuner.json --truth x.npy --json");
  expect(signals[0].method).toBe("uamp-sbl");
  expect(nmseDb).toBeLessThan(-10);
});

test("labels that may pass for data, and data that may pass for labels, get a word", async () => {
  write("A.csv", "1,0\n0,1\n1,1\n2,-1\n");
  write("y.csv", "index,y\n0,2\n1,0\n2,2\n3,4\n");
  expect((await run("recover A.csv y.csv")).stderr).toMatch(/first signal of y.csv counts 0, 1, 2/);
  write("y.csv", "0\n2\n0\n2\n4\n");
  expect(await refusal("recover A.csv y.csv")).toMatch(/has 5 values.*header=False/);
  write("y.csv", "2\n0\n2\n4\n");
  expect((await run("recover y.csv A.csv")).stderr).toMatch(/If A.csv is the matrix, give it first/);
  write("table.csv", ",a,y\n0.5,1,2\n0.25,2,4\n1.5,4,7\n");
  expect((await run("regress table.csv --target y")).stderr).toMatch(/first column has no name/);
});
