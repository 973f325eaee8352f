import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { messageOf } from "../terminal/exit";

/** Bytes that are read once, from the start, so that a pipe serves as well as a file. */
export interface Input {
  /** The first bytes, which `chunks` gives too. */
  readonly head: Buffer;
  readonly chunks: AsyncIterable<Buffer>;
  /** Unknown for a pipe or a gzip file. */
  readonly size?: number;
}

const CHUNK_BYTES = 2 ** 20;
const HEAD_BYTES = 2 ** 16;

/** "-" is standard input. */
export async function openInput(path: string): Promise<Input> {
  const stats = path === "-" ? undefined : await stat(path);
  if (stats?.isDirectory()) throw new Error("it is a folder, and a file is needed");
  const stream = stats ? createReadStream(path, { highWaterMark: CHUNK_BYTES }) : process.stdin;
  const input = await peek(stream, stats?.isFile() ? stats.size : undefined);
  if (input.head.length === 0) throw new Error("it is empty");
  if (input.head[0] !== 0x1f || input.head[1] !== 0x8b) return input;
  return peek(pipeline(Readable.from(input.chunks), createGunzip({ chunkSize: CHUNK_BYTES }), () => {}));
}

export async function peek(stream: AsyncIterable<Buffer>, size?: number): Promise<Input> {
  const iterator = stream[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, chunks: chunks(), size };
}

/** Puts a file's name before any error from reading it. */
export async function naming<Result>(path: string, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).path) throw cause;
    throw new Error(`${path}: ${messageOf(cause)}`, { cause });
  }
}
