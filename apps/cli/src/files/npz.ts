import { crc32 } from "node:zlib";
import yauzl, { type Entry } from "yauzl";
import { listOf, quote } from "../terminal/text";
import type { NumericArray } from "./array";
import { naming, peek } from "./input";
import { readNpy } from "./npy";

const MOST_ENTRIES = 10_000;

/** `name` was asked for. Without it, the only array is taken, or the one with the `usual` name. */
export interface Pick {
  readonly name?: string;
  readonly usual?: string;
}

/** Inflates one array as a stream, so its header is checked before any memory is taken. */
export async function readNpz(path: string, pick: Pick): Promise<NumericArray> {
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch((cause: Error) => {
    throw new Error(`it is cut short or damaged (${cause.message})`);
  });
  try {
    if (zip.entryCount > MOST_ENTRIES) throw new Error(`it holds more than ${MOST_ENTRIES} files`);
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName.endsWith(".npy")) entries.set(entry.fileName.slice(0, -4), entry);
    }
    const name = choose([...entries.keys()], pick, path);
    const entry = entries.get(name) as Entry;
    return await naming(`array ${quote(name)}`, async () => {
      const chunks = checked(await zip.openReadStreamPromise(entry), entry.crc32);
      return readNpy(await peek(chunks, entry.uncompressedSize));
    });
  } finally {
    zip.close();
  }
}

function choose(names: readonly string[], { name, usual }: Pick, path: string): string {
  if (names.length === 0) throw new Error("it is a zip file with no NumPy array. Unpack it, or save the sheet as CSV");
  if (["format", "shape", "data"].every((part) => names.includes(part))) {
    throw new Error(`it holds a SciPy sparse matrix. Write that with scipy.io.mmwrite("A.mtx", A)`);
  }
  const wanted = name ?? (names.length === 1 ? names[0] : usual);
  const found = names.find((own) => own === wanted) ?? names.find((own) => own.toLowerCase() === wanted?.toLowerCase());
  if (found !== undefined) return found;
  const lack = wanted === undefined ? "it has several arrays" : `it has no array ${quote(wanted)}`;
  throw new Error(`${lack}. Choose from ${listOf(names)}, as in ${path}:${names[0]}`);
}

/** yauzl checks an entry's size, but not its checksum. */
async function* checked(chunks: AsyncIterable<Buffer>, expected: number): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of chunks) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== expected) throw new Error("it is damaged: its values do not match their checksum");
}
