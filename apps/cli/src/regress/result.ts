// A regression as text, JSON and a table.
import type { Cell } from "../output/delimited";
import { aligned, countOf, printable, rounded, shorten } from "../terminal/text";
import type { NamedModel } from "./model-file";

export interface Fit extends NamedModel {
  readonly rows: number;
  readonly skippedRows: number;
}

/** Standard deviations in half of a 95% interval. */
export const REACH = 1.96;

export function toRecord({ model, target, columns, rows, skippedRows }: Fit): object {
  const { coefficients, intercept, std, support, noiseVariance, prior, status } = model;
  const byName = (values: Float64Array): object => Object.fromEntries(columns.map((name, j) => [name, values[j]]));
  return {
    target,
    intercept,
    coefficients: byName(coefficients),
    std: byName(std),
    support: support.map((j) => columns[j]),
    noiseVariance,
    rows,
    skippedRows,
    prior,
    status,
  };
}

export function toRows({ model: { coefficients, intercept, std, support }, columns }: Fit): Cell[][] {
  const kept = new Set(support);
  return [
    ["column", "coefficient", "std", "kept"],
    ...columns.map((name, j) => [name, coefficients[j], std[j], kept.has(j)]),
    ["(intercept)", intercept, null, true],
  ];
}

export function summarize({ model, columns, rows, skippedRows }: Fit): string[] {
  const skipped = skippedRows > 0 ? `, without ${skippedRows} incomplete` : "";
  return [
    `Kept ${model.support.length} of ${countOf(columns.length, "column")}, from ${countOf(rows, "row")}${skipped}. ` +
      `The noise's standard deviation is ${rounded(Math.sqrt(model.noiseVariance), 3)}.`,
    ...(model.status === "converged" ? [] : ["The fit reached its iteration limit."]),
  ];
}

export function toText(fit: Fit): string {
  const { coefficients, intercept, std, support } = fit.model;
  const rows = support.map((j) => {
    const interval = [-REACH, REACH].map((reach) => rounded(coefficients[j] + reach * std[j], 4)).join(" to ");
    return [shorten(fit.columns[j], 60), rounded(coefficients[j]), rounded(std[j], 3), interval];
  });
  const table = aligned([
    ["column", "coefficient", "std", "95% interval"],
    ...rows,
    ["(intercept)", rounded(intercept), "", ""],
  ]);
  const kept = new Set(support);
  const hasOthers = coefficients.some((value, j) => value !== 0 && !kept.has(j));
  const areAlike = support.some((j) => Math.abs(coefficients[j]) < REACH * std[j]);
  const notes = [
    areAlike && "An interval that holds zero means that similar columns could take that one's place.",
    hasOthers && "Predictions also use the other columns' uncertain coefficients, which --out and --json give.",
  ].filter((note) => note !== false);
  return [`Target: ${printable(fit.target)}`, ...summarize(fit), "", table, "", ...notes].join("\n").trimEnd();
}
