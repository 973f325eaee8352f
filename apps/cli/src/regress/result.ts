// A regression as text, JSON and a table.
import type { Cell } from "../output/delimited";
import { aligned, countOf, printable, rounded, shorten } from "../terminal/text";
import type { Explained } from "./explained";
import type { NamedModel } from "./model-file";

export interface Fit extends NamedModel {
  readonly rows: number;
  readonly skippedRows: number;
  readonly explained: Explained;
}

/** Standard deviations in half of a 95% interval. */
export const REACH = 1.96;

/** Whether the columns that were not kept account for over a tenth of the target's variance, as when many are alike. */
const isSpread = ({ byAll, byKept }: Explained): boolean => byAll - byKept > 0.1;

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

export function summarize(fit: Fit): string[] {
  const { model, columns, rows, skippedRows, explained } = fit;
  const skipped = skippedRows > 0 ? `, without ${skippedRows} incomplete` : "";
  return [
    `Kept ${model.support.length} of ${countOf(columns.length, "column")}, from ${countOf(rows, "row")}${skipped}. ` +
      `The noise's standard deviation is ${rounded(Math.sqrt(model.noiseVariance), 3)}.`,
    ...(isSpread(explained) ? describeSpread(fit) : []),
    ...(model.status === "converged" ? [] : ["The fit reached its iteration limit."]),
  ];
}

function describeSpread({ model: { coefficients, support }, explained: { byAll, byKept } }: Fit): string[] {
  const used = coefficients.filter((value) => value !== 0).length;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const alone = byKept > 0 ? `explain ${percent(byKept)}` : "do worse than the target's mean";
  return [
    `The fit is not sparse: it uses ${countOf(used, "column")}, which explain ${percent(byAll)} of the target's variance in these rows.`,
    support.length > 0
      ? `The coefficients shown here are not the model. Without the others they ${alone}.`
      : "No column stands out from the others.",
  ];
}

export function toText(fit: Fit): string {
  const { coefficients, intercept, std, support } = fit.model;
  const rows = support.map((j) => {
    const interval = [-REACH, REACH].map((reach) => rounded(coefficients[j] + reach * std[j], 4)).join(" to ");
    return [shorten(fit.columns[j], 60), rounded(coefficients[j]), rounded(std[j], 3), interval];
  });
  const kept = new Set(support);
  const others = coefficients.filter((value, j) => value !== 0 && !kept.has(j)).length;
  const needsOthers = isSpread(fit.explained);
  const table = aligned([
    ["column", "coefficient", "std", "95% interval"],
    ...rows,
    ...(needsOthers ? [[`(${countOf(others, "other column")})`, "not shown", "", ""]] : []),
    ["(intercept)", rounded(intercept), "", ""],
  ]);
  const areAlike = support.some((j) => Math.abs(coefficients[j]) < REACH * std[j]);
  const notes = [
    areAlike && "An interval that holds zero means that similar columns could take that one's place.",
    needsOthers
      ? "To use the fit, --save it for predict. --out and --json give every coefficient."
      : others > 0 && "Predictions also use the other columns' uncertain coefficients, which --out and --json give.",
  ].filter((note) => note !== false);
  return [`Target: ${printable(fit.target)}`, ...summarize(fit), "", table, "", ...notes].join("\n").trimEnd();
}
