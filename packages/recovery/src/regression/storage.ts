import { mapValues } from "@sparsetune/compute";
import type { Matrix } from "@sparsetune/linalg";
import { type PackedMatrix, packMatrices, type Sealed, seal, unpackMatrices, unseal } from "@sparsetune/tuner";
import type { Summary, Uncertainty } from "./model";

const FORMAT = { format: "sparsetune-regression", version: 1 };

type Listed<Record> = { readonly [Key in keyof Record]: Record[Key] extends Float64Array ? number[] : Record[Key] };

/** The summary is left readable, and the rest is packed. */
interface Content extends Listed<Summary>, Pick<Uncertainty, "rows" | "freedom" | "level"> {
  readonly covarianceColumns: readonly number[];
  readonly arrays: Readonly<Record<string, PackedMatrix>>;
}

/** A regression model as JSON data. */
export type SavedModel = Sealed<Content>;

export function saveModel(summary: Summary, { covariance, centres, lengths, ...numbers }: Uncertainty): SavedModel {
  const { columns, factor, diagonal } = covariance;
  const asRow = (data: Float64Array): Matrix => ({ rows: 1, columns: data.length, data });
  return seal(FORMAT, {
    ...summary,
    coefficients: [...summary.coefficients],
    std: [...summary.std],
    ...numbers,
    covarianceColumns: columns,
    arrays: packMatrices({
      factor,
      ...mapValues({ centres, lengths }, asRow),
      ...(diagonal && { diagonal: asRow(diagonal) }),
    }),
  });
}

export function readModel(saved: unknown): [Summary, Uncertainty] {
  const { rows, freedom, level, covarianceColumns, arrays, ...summary } = unseal<Content>(
    saved,
    FORMAT,
    "The model file",
  );
  const { factor, centres, lengths, diagonal } = unpackMatrices(arrays);
  return [
    { ...summary, coefficients: new Float64Array(summary.coefficients), std: new Float64Array(summary.std) },
    {
      rows,
      freedom,
      level,
      centres: centres.data,
      lengths: lengths.data,
      covariance: { columns: covarianceColumns, factor, diagonal: diagonal?.data },
    },
  ];
}
