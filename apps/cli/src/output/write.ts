import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, extname, join, relative, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { splitName } from "../files/read";

type Paths = readonly (string | undefined)[];

/** Refuses outputs that would replace an input or each other, or that cannot be written. Call it before the work. */
export function expectWritable(outputs: Paths, inputs: Paths): void {
  const sources = inputs.flatMap((path) => (path === undefined ? [] : identityOf(splitName(path).path)));
  const taken = new Set<string>();
  for (const path of outputs) {
    if (path === undefined) continue;
    if (path === "" || path.endsWith("/") || statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
      throw new Error(`"${path}" is a folder or a device, and an output must be a file`);
    }
    const identity = identityOf(path);
    if (sources.includes(identity))
      throw new Error(`${path} is an input, so it is not written over. Choose another name`);
    if (taken.has(identity)) throw new Error(`${path} is named for two outputs`);
    taken.add(identity);
    accessSync(existsSync(path) ? path : nearestFolder(path), constants.W_OK);
  }
}

/** A reader sees the old file or the whole new one, never a part. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const data = typeof content === "string" ? content : Buffer.from(content.buffer, content.byteOffset, content.length);
  // An error would otherwise name the temporary file, or none.
  await writeFileAtomic(path, data).catch((error) => Promise.reject(Object.assign(error, { path })));
}

/** The entry for a file's extension. */
export function byExtension<Entry>(path: string, entries: Readonly<Record<string, Entry>>): Entry {
  const entry = entries[extname(path).toLowerCase()];
  if (entry !== undefined) return entry;
  throw new Error(
    `${path} must end in ${new Intl.ListFormat("en", { type: "disjunction" }).format(Object.keys(entries))}`,
  );
}

/** Equal for all the names of one file, through links too. */
function identityOf(path: string): string {
  const stats = statSync(path === "-" ? "/dev/stdin" : path, { throwIfNoEntry: false, bigint: true });
  if (stats) return `${stats.dev}:${stats.ino}`;
  const folder = nearestFolder(path);
  return join(realpathSync(folder), relative(folder, path));
}

function nearestFolder(path: string): string {
  const folder = dirname(resolve(path));
  return existsSync(folder) ? folder : nearestFolder(folder);
}
