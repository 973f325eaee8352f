import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";

/** A CSV file of numbers under one header row. */
export function readTable(folder: string, name: string): { header: string[]; rows: number[][] } {
  const text = readFileSync(join(folder, `${name}.csv`), "utf8");
  const [header, ...rows] = Papa.parse<never[]>(text, { dynamicTyping: true, skipEmptyLines: true }).data;
  return { header, rows };
}
