import { readFileSync, truncateSync } from "node:fs";
import { toArrays } from "@sparsetune/linalg";
import { zipSync } from "fflate";
import { toNpy } from "../src/files/npy";
import { readArray } from "../src/files/read";
import { useFolder } from "./shell";

const { write, path } = useFolder();

function npy(descr, shape, values, { fortran = false, version = 1 } = {}) {
  const header = `{'descr': '${descr}', 'fortran_order': ${fortran ? "True" : "False"}, 'shape': (${shape},), }`;
  const start = Buffer.alloc(version === 1 ? 10 : 12);
  start.write(`\x93NUMPY${String.fromCharCode(version)}`, "latin1");
  start.writeUInt16LE(128 - start.length, 8);
  const body = Buffer.from(values.buffer);
  return Buffer.concat([
    start,
    Buffer.from(`${header.padEnd(127 - start.length)}\n`),
    descr === ">f8" ? body.swap64() : body,
  ]);
}

const read = (name, content, role = "A") => readArray(write(name, content), role, {});
const SIX = [1, 2, 3, 4, 5, 6];
const MATRIX = [SIX.slice(0, 3), SIX.slice(3)];
const plain = () => npy("<f8", [2, 3], new Float64Array(SIX));

test.each([
  ["float64", plain()],
  ["float32", npy("<f4", [2, 3], new Float32Array(SIX))],
  ["int64", npy("<i8", [2, 3], new BigInt64Array(SIX.map(BigInt)))],
  ["uint8", npy("|u1", [2, 3], new Uint8Array(SIX))],
  ["big-endian values", npy(">f8", [2, 3], new Float64Array(SIX))],
  ["Fortran's order", npy("<i2", [2, 3], new Int16Array([1, 4, 2, 5, 3, 6]), { fortran: true })],
  ["version 2", npy("<f8", [2, 3], new Float64Array(SIX), { version: 2 })],
  ["a side of 1", npy("<f8", [2, 1, 3], new Float64Array(SIX))],
])(".npy with %s", async (_, bytes) => expect(toArrays((await read("a.npy", bytes)).re)).toEqual(MATRIX));

test("a complex .npy is read in either order, and written back", async () => {
  const array = await read(
    "a.npy",
    npy("<c8", [2, 2], new Float32Array([1, -1, 3, -3, 2, -2, 4, -4]), { fortran: true }),
  );
  expect([...array.re.data, ...array.im.data]).toEqual([1, 2, 3, 4, -1, -2, -3, -4]);
  expect(await read("b.npy", toNpy(array))).toEqual(array);
});

test.each([
  ["a huge shape", npy("<f8", [1e6, 1e6], new Float64Array(1)), /too large.*67,108,864 values/],
  ["too few values", npy("<f8", [8000, 8000], new Float64Array(1)), /cut short/],
  ["too many values", npy("<f8", [2, 2], new Float64Array(6)), /more data than one array/],
  ["a negative side", npy("<f8", [-2, -3], new Float64Array(6)), /header is damaged/],
  ["half a header", plain().subarray(0, 40), /header is damaged/],
  ["objects", npy("|O", [1], new Float64Array(1)), /Save plain numbers/],
  ["three sides", npy("<f8", [2, 2, 2], new Float64Array(8)), /2 × 2 × 2. Reshape/],
  ["no values", npy("<f8", [0], new Float64Array(0)), /empty/],
  ["NaN", npy("<f8", [2, 2], new Float64Array([1, Number.NaN, 1, 1]), { fortran: true }), /row 2, column 1/],
])(".npy with %s is refused", (_, bytes, message) => expect(read("a.npy", bytes)).rejects.toThrow(message));

test("an .npz gives its only array, the one with the usual name, or the one asked for", async () => {
  const other = npy("<f8", [1], new Float64Array([9]));
  expect(toArrays((await read("one.npz", zipSync({ "arr_0.npy": plain() }))).re)).toEqual(MATRIX);
  expect(toArrays((await read("two.npz", zipSync({ "b.npy": other, "a.npy": plain() }))).re)).toEqual(MATRIX);
  expect((await readArray(`${path("two.npz")}:b`, "y", {})).re.data[0]).toBe(9);
  await expect(readArray(path("two.npz"), "y", {})).rejects.toThrow(/no array "y". Choose from "b", "a"/);
});

test("an .npz that inflates past its header or its stated size is refused, and so is a damaged one", async () => {
  const padded = Buffer.from(zipSync({ "A.npy": Buffer.concat([plain(), Buffer.alloc(2 ** 22)]) }));
  await expect(read("a.npz", padded)).rejects.toThrow(/more data than one array/);
  padded.writeUInt32LE(plain().length, padded.lastIndexOf("PK\x01\x02") + 24);
  await expect(read("a.npz", padded)).rejects.toThrow(/too many bytes/);
  await expect(read("a.npz", zipSync({ "A.npy": npy("<f8", [1e5, 1e5], new Float64Array(9)) }))).rejects.toThrow(
    /too large/,
  );

  const stored = Buffer.from(zipSync({ "A.npy": plain() }, { level: 0 }));
  stored[stored.indexOf("NUMPY") + 130] ^= 1;
  await expect(read("a.npz", stored)).rejects.toThrow(/checksum/);
  await expect(read("a.npz", stored.subarray(0, 100))).rejects.toThrow(/cut short/);
  await expect(read("a.xlsx", readFileSync(path("a.npz")))).rejects.toThrow(/Save the sheet as CSV/);
});

test("a text file past the limit is refused by its size", async () => {
  truncateSync(write("big.csv", "1,2\n"), 2 ** 31 + 1);
  await expect(readArray(path("big.csv"), "A", {})).rejects.toThrow(/at most 2048 MiB/);
});

const market = (text) => read("a.mtx", `%%MatrixMarket matrix ${text.replaceAll("|", "\r\n")}`);

test.each([
  ["array real general|% note||2 3|1|4|2|5|3|6", SIX],
  ["coordinate integer general|2 2 3|1 2 5|2 1 1|2 1 2", [0, 5, 3, 0]],
  ["coordinate pattern symmetric|2 2 2|1 1|2 1", [1, 1, 1, 0]],
  ["array real symmetric|2 2|1|2|3", [1, 2, 2, 3]],
  ["array real skew-symmetric|3 3|1|2|3", [0, -1, -2, 1, 0, -3, 2, 3, 0]],
  ["coordinate complex Hermitian|2 2 1|2 1 1 2", [0, 1, 1, 0, 0, -2, 2, 0]],
])("Matrix Market: %s", async (text, values) => {
  const { re, im } = await market(text);
  expect([...re.data, ...(im?.data ?? [])]).toEqual(values);
});

test.each([
  ["coordinate real general|100000 100000 1|1 1 1", /too large/],
  ["coordinate real general|2 2 2|1 1 1", /1 of its 2 entries/],
  ["coordinate real general|2 2 1|1 1 1|2 2 1", /line 4: only 1/],
  ["coordinate real general|2 2 1|0 1 1", /line 3: \(0, 1\) is outside/],
  ["coordinate real general|2 2 1|1 1 nan", /"nan" is not a finite number/],
  ["coordinate real symmetric|2 2 2|1 2 1|2 1 1", /lists both/],
])("Matrix Market: %s is refused", (text, message) => expect(market(text)).rejects.toThrow(message));
