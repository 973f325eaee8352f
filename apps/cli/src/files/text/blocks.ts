import { pipeline, Readable } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { startProgress } from "../../terminal/progress";
import type { Input } from "../input";
import { expectFewerBytes, MOST_LINE_BYTES, MOST_TEXT_BYTES } from "../limits";

/** A block has at least this many lines, unless they are very long, so that the first is a fair sample. */
const BLOCK = { lines: 100, shortest: 2 ** 16, longest: 2 ** 22 };
/** Longer strings get memory pages of their own, which are slow to come by. */
const PIECE_BYTES = 2 ** 16;

/** A file's text, in blocks of whole lines that each end in "\n". */
export async function* readBlocks(
  { chunks, size }: Input,
  { encoding = "utf-8", mostBytes = MOST_TEXT_BYTES }: { encoding?: string; mostBytes?: number } = {},
): AsyncGenerator<string> {
  expectFewerBytes(size ?? 0, mostBytes);
  const progress = startProgress();
  let bytes = 0;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      expectFewerBytes(bytes, mostBytes);
      progress.update(`Reading: ${size ? `${Math.round((100 * bytes) / size)}%` : `${bytes >> 20} MiB`}`);
      for (let at = 0; at < chunk.length; at += PIECE_BYTES) yield chunk.subarray(at, at + PIECE_BYTES);
    }
  }
  // The first three bytes hold any byte-order mark, which overrules the encoding.
  const decoder = new DecodeStream({ defaultEncoding: encoding, maxBytes: 3 });
  const pieces: AsyncIterable<string> = pipeline(Readable.from(counted(), { objectMode: false }), decoder, () => {});

  let [held, lines, endedInReturn] = ["", 0, false];
  for await (const piece of pieces) {
    if (piece.includes("\0")) throw new Error("it is not text, .npy, .npz or Matrix Market");
    const own: string = endedInReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    const text = own.includes("\r") ? own.replaceAll("\r\n", "\n").replaceAll("\r", "\n") : own;
    endedInReturn = piece.endsWith("\r");
    for (let at = text.indexOf("\n"); at >= 0 && lines < BLOCK.lines; at = text.indexOf("\n", at + 1)) lines++;
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0 && held.length + end > (lines < BLOCK.lines ? BLOCK.longest : BLOCK.shortest)) {
      yield held + text.slice(0, end);
      [held, lines] = [text.slice(end), 0];
    } else {
      held += text;
      expectFewerBytes(held.length, MOST_LINE_BYTES, "a line");
    }
  }
  progress.end();
  if (held !== "") yield held.endsWith("\n") ? held : `${held}\n`;
}
