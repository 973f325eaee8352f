import type { Matrix } from "@sparsetune/linalg";
import { regress } from "@sparsetune/recovery";
import { looseName } from "../files/columns";
import { readTable } from "../files/read";
import type { TextOptions } from "../files/text/table";
import { TABLE_DELIMITERS, toTable } from "../output/delimited";
import { plotWriter } from "../output/plot";
import { byExtension, expectWritable, writeOutput } from "../output/write";
import { print, printJson } from "../terminal/print";
import { announceFit } from "../terminal/progress";
import { quote } from "../terminal/text";
import { plotRegression } from "./chart";
import { explainedBy } from "./explained";
import { toModelFile } from "./model-file";
import { toRecord, toRows, toText } from "./result";

interface RegressOptions extends TextOptions {
  readonly target: string;
  readonly drop?: readonly string[];
  readonly skipIncomplete?: boolean;
  readonly save?: string;
  readonly out?: string;
  readonly plot?: string;
  readonly json?: boolean;
  readonly noiseVariance?: number;
}

export async function runRegress(path: string, options: RegressOptions): Promise<void> {
  const { target, drop = [], skipIncomplete, save, out, plot, noiseVariance } = options;
  expectWritable([save, out, plot], [path]);
  const delimiter = out === undefined ? undefined : byExtension(out, TABLE_DELIMITERS);
  const draw = plot === undefined ? undefined : plotWriter(plot);

  function remedy(fault: "missing" | "text", names: readonly string[]): string {
    const mend = fault === "missing" ? "Fill it in, leave out such rows with --skip-incomplete" : "Put a number there";
    const isTarget = (name: string): boolean => looseName(name) === looseName(target);
    if (isTarget(names[0])) return `${mend}, or remove the row`;
    const drops = names.filter((name) => !isTarget(name)).map((name) => `--drop ${quote(name)}`);
    return `${mend}, or leave out ${drops.length > 1 ? "such columns" : "the column"} with ${drops.slice(0, 10).join(" ")}`;
  }
  const table = await readTable(path, { wanted: [target], allBut: drop, skipIncomplete, remedy }, options);
  if (table.names.length < 2) throw new Error(`${path}: it has no column but the target`);
  if (table.re.rows < 2) throw new Error(`${path}: it has one row of numbers, and a regression needs at least two`);
  const [x, y] = takeLastColumn(table.re);

  announceFit(x);
  const fit = {
    model: regress(x, y, { noiseVariance }),
    target: table.names[x.columns],
    columns: table.names.slice(0, -1),
  };
  const result = {
    ...fit,
    rows: x.rows,
    skippedRows: table.incomplete.length,
    explained: explainedBy(fit.model, x, y),
  };
  if (save) await writeOutput(save, toModelFile(fit));
  if (out && delimiter) await writeOutput(out, toTable(toRows(result), delimiter));
  await draw?.(plotRegression(result, x, y));
  if (options.json) printJson(toRecord(result));
  else print(toText(result));
}

/** In place, since the table may fill much of the memory. */
function takeLastColumn({ rows, columns: all, data }: Matrix): [Matrix, Float64Array] {
  const columns = all - 1;
  const last = new Float64Array(rows).map((_, i) => data[i * all + columns]);
  for (let i = 1; i < rows; i++) data.copyWithin(i * columns, i * all, i * all + columns);
  return [{ rows, columns, data: data.subarray(0, rows * columns) }, last];
}
