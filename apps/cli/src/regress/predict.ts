import type { Matrix } from "@sparsetune/linalg";
import type { Model } from "@sparsetune/recovery";
import { readTable } from "../files/read";
import type { TextOptions } from "../files/text/table";
import { type Cell, TABLE_DELIMITERS, toTable } from "../output/delimited";
import { byExtension, expectWritable, writeOutput } from "../output/write";
import { printJson } from "../terminal/print";
import { readModelFile } from "./model-file";

interface PredictOptions extends TextOptions {
  readonly keep?: readonly string[];
  readonly skipIncomplete?: boolean;
  readonly out?: string;
  readonly json?: boolean;
}

const FIELDS = ["mean", "std", "low", "high"] as const;

export async function runPredict(modelPath: string, path: string, options: PredictOptions): Promise<void> {
  const { keep = [], skipIncomplete, out, json } = options;
  expectWritable([out], [modelPath, path]);
  const delimiter = out === undefined ? "," : byExtension(out, TABLE_DELIMITERS);
  const { model, columns } = await readModelFile(modelPath);
  const remedy = (fault: string): string =>
    fault === "missing" ? "Fill it in, or pass over such rows with --skip-incomplete" : "Put a number there";
  const table = await readTable(path, { wanted: columns, copy: keep, skipIncomplete, remedy }, options);

  const predicted = predictAll(model, table.re, new Set(table.incomplete));
  const asTable = (): string => {
    const rows = predicted.map((values, i): Cell[] => [...table.copied.map((cells) => cells[i]), ...values]);
    return toTable([[...keep, ...FIELDS], ...rows], delimiter);
  };
  if (out !== undefined) await writeOutput(out, asTable());
  if (json) {
    const fields = FIELDS.map((field, k) => [field, predicted.map((values) => values[k])]);
    const kept = Object.fromEntries(keep.map((name, k) => [name, table.copied[k]]));
    printJson({ ...Object.fromEntries(fields), ...(keep.length > 0 && { kept }) });
  } else if (out === undefined) process.stdout.write(asTable());
}

/** An incomplete row keeps its place, with no values, so that the output lines up with the input. */
function predictAll(model: Model, rows: Matrix, incomplete: ReadonlySet<number>): (number | null)[][] {
  const predicted = model.predict(rows);
  let next = 0;
  return Array.from({ length: rows.rows + incomplete.size }, (_, place) => {
    if (incomplete.has(place)) return FIELDS.map(() => null);
    const i = next++;
    return FIELDS.map((field) => predicted[field][i]);
  });
}
