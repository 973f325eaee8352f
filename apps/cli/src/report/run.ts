import { basename, format, parse } from "node:path";
import { readJournal } from "../optimize/journal";
import { expectWritable, writeOutput } from "../output/write";
import { print } from "../terminal/print";
import { reportPage } from "./page";

export async function runReport(path: string, options: { out?: string }): Promise<void> {
  const { out = format({ ...parse(path), base: undefined, ext: ".html" }) } = options;
  const { header, trials } = await readJournal(path);
  if (!header) throw new Error(`${path}: it is empty`);
  expectWritable([out], [path]);
  await writeOutput(out, await reportPage(basename(path), header, trials));
  print(out);
}
