// The envelope of every stored format but the journal: JSON with a format, a version and a checksum.
import { mapValues, type Values } from "@sparsetune/compute";
import type { Matrix } from "@sparsetune/linalg";
import { fromByteArray, toByteArray } from "base64-js";
import crc32 from "crc-32";

export interface Format {
  readonly format: string;
  readonly version: number;
}

export type Sealed<Content> = Format & { readonly checksum: number; readonly content: Content };

/** A matrix's values, row by row, as little-endian floats in base64. */
export interface PackedMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly type: "float32" | "float64";
  readonly data: string;
}

export function seal<Content>({ format, version }: Format, content: Content): Sealed<Content> {
  return { format, version, checksum: checksumOf(content), content };
}

/** Takes the record, or its JSON as text or bytes. Errors call it `name`. */
export function unseal<Content>(saved: unknown, expected: Format, name: string): Content {
  const given = ArrayBuffer.isView(saved) ? new TextDecoder().decode(saved as Uint8Array) : saved;
  const { format, version, checksum, content } =
    ((typeof given === "string" ? parse(given, name) : given) as Partial<Sealed<Content>>) ?? {};
  if (format !== expected.format)
    throw new TypeError(`${name} is damaged or of another kind: its format is not "${expected.format}"`);
  if (version !== expected.version) {
    throw new RangeError(
      `${name} has format version ${JSON.stringify(version)}, and this release reads version ${expected.version}`,
    );
  }
  if (content === undefined || checksum !== checksumOf(content)) {
    throw new RangeError(`${name} is damaged: its content does not match its checksum`);
  }
  return content;
}

/** A checksum of JSON data that ignores spacing and the order of keys. */
export function checksumOf(content: unknown): number {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return crc32.str(JSON.stringify(content, sorted)) >>> 0;
}

export function checksumOfValues({ data }: Matrix): number {
  return crc32.buf(new Uint8Array(data.buffer, data.byteOffset, data.byteLength)) >>> 0;
}

/** Nothing is rounded: values go in float32 only if they all fit exactly. */
export function packMatrices(matrices: Values<Matrix>): Values<PackedMatrix> {
  return mapValues(matrices, ({ rows, columns, data }): PackedMatrix => {
    const isNarrow = data.every((value) => Math.fround(value) === value);
    const bytes = new Uint8Array((isNarrow ? new Float32Array(data) : data.slice()).buffer);
    return { rows, columns, type: isNarrow ? "float32" : "float64", data: fromByteArray(bytes) };
  });
}

export function unpackMatrices(packed: Values<PackedMatrix>): Values<Matrix> {
  return mapValues(packed, ({ rows, columns, type, data }) => {
    const { buffer } = toByteArray(data);
    return {
      rows,
      columns,
      data: type === "float32" ? new Float64Array(new Float32Array(buffer)) : new Float64Array(buffer),
    };
  });
}

function parse(text: string, name: string): unknown {
  try {
    // Editors on Windows may add a byte-order mark, which trim() removes.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new SyntaxError(`${name} is damaged: it is not JSON (${(cause as Error).message})`, { cause });
  }
}
