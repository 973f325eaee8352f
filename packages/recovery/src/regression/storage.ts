import { mapValues } from "@sparsetune/compute";
import type { Matrix } from "@sparsetune/linalg";
import { type PackedMatrix, packMatrices, type Sealed, seal, unpackMatrices, unseal } from "@sparsetune/tuner";
import type { Summary, Uncertainty } from "./model";

const FORMAT = { format: "sparsetune-regression", version: 1 };

type Listed<Record> = { readonly [Key in keyof Record]: Record[Key] extends Float64Array ? number[] : Record[Key] };

type Packed = Readonly<Record<string, PackedMatrix>>;

/** The summary is left readable, and the rest is packed. */
interface Content extends Listed<Summary>, Pick<Uncertainty, "rows" | "freedom" | "level"> {
  readonly arrays: Packed;
  readonly covariances: readonly { readonly columns: readonly number[]; readonly arrays: Packed }[];
}

/** A regression model as JSON data. */
export type SavedModel = Sealed<Content>;

export function saveModel(summary: Summary, { covariances, centres, lengths, ...numbers }: Uncertainty): SavedModel {
  const asRow = (data: Float64Array): Matrix => ({ rows: 1, columns: data.length, data });
  return seal(FORMAT, {
    ...summary,
    coefficients: [...summary.coefficients],
    std: [...summary.std],
    ...numbers,
    arrays: packMatrices(mapValues({ centres, lengths }, asRow)),
    covariances: covariances.map(({ columns, factor, diagonal }) => ({
      columns,
      arrays: packMatrices({ factor, ...(diagonal && { diagonal: asRow(diagonal) }) }),
    })),
  });
}

export function readModel(saved: unknown): [Summary, Uncertainty] {
  const {
    rows,
    freedom,
    level,
    covariances: packed,
    arrays,
    ...summary
  } = unseal<Content>(saved, FORMAT, "The model file");
  const { centres, lengths } = unpackMatrices(arrays);
  const covariances = packed.map(({ columns, arrays }) => {
    const { factor, diagonal } = unpackMatrices(arrays);
    return { columns, factor, diagonal: diagonal?.data };
  });
  return [
    { ...summary, coefficients: new Float64Array(summary.coefficients), std: new Float64Array(summary.std) },
    { rows, freedom, level, centres: centres.data, lengths: lengths.data, covariances },
  ];
}
