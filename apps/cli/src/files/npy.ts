// NumPy's format: a mark, a version, the length of a header that gives the type, order and shape, and then the values.
import { type Matrix, transpose } from "@sparsetune/linalg";
import { dump, type NpyArray, parse } from "npyjs";
import type { NumericArray } from "./array";
import type { Input } from "./input";
import { expectToFit } from "./limits";

export async function readNpy({ head, chunks, size }: Input): Promise<NumericArray> {
  const { header, isBigEndian, dtype, shape, fortranOrder } = readHeader(head);
  const parts = dtype.startsWith("c") ? 2 : 1;
  const width = Number(dtype.slice(1)) / parts;
  const [rows, columns] = toTwoSides(shape);
  expectToFit(rows * columns * parts, `its ${shape.join(" × ")} array`);
  const length = header.length + rows * columns * parts * width;
  const expectLength = (actual: number): void => {
    if (actual === length) return;
    const fault = actual < length ? "is cut short" : "has more data than one array";
    throw new Error(`it ${fault}: its header describes ${shape.join(" × ")} values, in a file of ${length} bytes`);
  };
  expectLength(size ?? length);

  const bytes = Buffer.alloc(length);
  let filled = 0;
  for await (const chunk of chunks) {
    if (filled + chunk.length > length) expectLength(filled + chunk.length);
    filled += chunk.copy(bytes, filled);
  }
  expectLength(filled);
  header.copy(bytes);
  if (isBigEndian && width > 1) bytes.subarray(header.length)[`swap${(8 * width) as 16 | 32 | 64}`]();

  const values = parse(bytes.buffer).data as unknown as ArrayLike<number | bigint>;
  const part = (offset: number): Matrix => {
    const data = new Float64Array(rows * columns);
    for (let at = 0; at < data.length; at++) {
      data[at] = Number(values[at * parts + offset]);
      if (Number.isFinite(data[at])) continue;
      const [i, j] = fortranOrder ? [at % rows, Math.floor(at / rows)] : [Math.floor(at / columns), at % columns];
      throw new Error(`row ${i + 1}, column ${j + 1} (counting from 1) is ${data[at]}. Replace it, or remove its row`);
    }
    return fortranOrder ? transpose({ rows: columns, columns: rows, data }) : { rows, columns, data };
  };
  return parts === 2 ? { re: part(0), im: part(1) } : { re: part(0) };
}

function readHeader(head: Buffer): NpyArray & { header: Buffer; isBigEndian: boolean } {
  const length = head.length < 12 ? Infinity : head[6] === 1 ? 10 + head.readUInt16LE(8) : 12 + head.readUInt32LE(8);
  if (length > head.length) throw new Error("its header is damaged");
  const text = head.toString("latin1", 0, length);
  if (!/'shape'\s*:\s*\([\d\s,]*\)/.test(text)) throw new Error("its header is damaged");
  if (!/'descr'\s*:\s*'[<>|](b1|[iu][1248]|f[248]|c8|c16)'/.test(text)) {
    throw new Error("it holds text, objects, records or long doubles. Save plain numbers, as with array.astype(float)");
  }
  // npyjs reads little-endian values only, so the others are swapped and relabelled for it.
  const header = Buffer.from(text.replace(/('descr'\s*:\s*')>/, "$1<"), "latin1");
  return { ...parse(new Uint8Array(header).buffer), header, isBigEndian: !header.equals(head.subarray(0, length)) };
}

function toTwoSides(shape: readonly number[]): [number, number] {
  if (shape.includes(0)) throw new Error("its array is empty");
  const sides = shape.length > 2 ? shape.filter((side) => side !== 1) : shape;
  if (sides.length > 2) throw new Error(`its array is ${shape.join(" × ")}. Reshape it to a vector or a matrix`);
  return [sides[0] ?? 1, sides[1] ?? 1];
}

/** One row or column is written as a vector. */
export function toNpy({ re, im }: NumericArray): Uint8Array {
  const shape = re.rows === 1 || re.columns === 1 ? [re.data.length] : [re.rows, re.columns];
  if (!im) return new Uint8Array(dump(re.data, shape));
  const pairs = new Float64Array(2 * re.data.length).map((_, at) => (at % 2 ? im : re).data[at >> 1]);
  return new Uint8Array(dump(pairs, shape, { dtype: "c16" }));
}
