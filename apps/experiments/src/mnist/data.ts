// MNIST, by Yann LeCun and Corinna Cortes, from NIST's data. CC BY-SA 3.0.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import writeFile from "write-file-atomic";

export const PIXELS = 28 * 28;
export const CLASSES = 10;

/** One label for each image, whose pixels run from 0 to 255. */
export interface Digits {
  readonly pixels: Uint8Array;
  readonly labels: Uint8Array;
}

export interface Split {
  readonly training: Digits;
  readonly validation: Digits;
  readonly test: Digits;
}

export interface Archive {
  readonly name: string;
  readonly md5: string;
}

const ARCHIVES: readonly Archive[] = [
  { name: "train-images-idx3-ubyte.gz", md5: "f68b3c2dcbeaaa9fbdd348bbdeb94873" },
  { name: "train-labels-idx1-ubyte.gz", md5: "d53e105ee54ea40749a09fcbcd1e9432" },
  { name: "t10k-images-idx3-ubyte.gz", md5: "9fb629c4189551a2d022fa330f9573f3" },
  { name: "t10k-labels-idx1-ubyte.gz", md5: "ec29112dd5afa0611ce80d1b7f02629c" },
];
const MIRRORS = [
  "https://ossci-datasets.s3.amazonaws.com/mnist/",
  "https://storage.googleapis.com/cvdf-datasets/mnist/",
];
const DOWNLOAD_TIMEOUT = 300_000;
const TRAINING_IMAGES = 50_000;

/** Reads the four published files. The last 10,000 training images are for validation. */
export function readMnist(folder: string): Split {
  const [pixels, labels, testPixels, testLabels] = ARCHIVES.map((archive) => readIdx(folder, archive));
  const part = (start: number, end: number): Digits => ({
    pixels: pixels.subarray(start * PIXELS, end * PIXELS),
    labels: labels.subarray(start, end),
  });
  return {
    training: part(0, TRAINING_IMAGES),
    validation: part(TRAINING_IMAGES, labels.length),
    test: { pixels: testPixels, labels: testLabels },
  };
}

/** The values of an IDX file of bytes. The checksum vouches for its header, whose fourth byte counts the dimensions. */
export function readIdx(folder: string, archive: Archive): Uint8Array {
  const path = join(folder, archive.name);
  if (!existsSync(path))
    throw new Error(`${path} is missing. MNIST's four files are needed as published, still gzipped`);
  const bytes = gunzipSync(verified(readFileSync(path), archive, path));
  return bytes.subarray(4 + 4 * bytes[3]);
}

/** Fetches whichever files the folder lacks, each from the first mirror that has it intact. */
export async function downloadMnist(folder: string, mirrors = MIRRORS, archives = ARCHIVES): Promise<string> {
  mkdirSync(folder, { recursive: true });
  for (const archive of archives) {
    const path = join(folder, archive.name);
    if (!existsSync(path)) await writeFile(path, await download(archive, mirrors));
  }
  return folder;
}

async function download(archive: Archive, mirrors: readonly string[]): Promise<Buffer> {
  const failures: string[] = [];
  for (const mirror of mirrors) {
    try {
      const response = await fetch(mirror + archive.name, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT) });
      if (!response.ok) throw new Error(`status ${response.status}`);
      return verified(Buffer.from(await response.arrayBuffer()), archive, "the file");
    } catch (error) {
      const { message, cause } = error as Error;
      failures.push(`${mirror}: ${(cause as Error | undefined)?.message ?? message}`);
    }
  }
  throw new Error(`Cannot download ${archive.name} (${failures.join("; ")}). Name a copy of MNIST with --data FOLDER`);
}

function verified(bytes: Buffer, { md5 }: Archive, source: string): Buffer {
  const actual = createHash("md5").update(bytes).digest("hex");
  if (actual === md5) return bytes;
  throw new Error(`${source} is damaged or is not MNIST's: its MD5 sum is ${actual}, not ${md5}`);
}
