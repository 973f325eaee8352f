import { mapValues, type Values } from "@sparsetune/compute";
import { type Matrix, toMatrix } from "@sparsetune/linalg";
import { LEARNED_NETWORK, learnedNetwork } from "./learned-network";
import { PAPER_NETWORK, paperNetwork } from "./paper-network";
import { type PackedMatrix, packMatrices, type Sealed, seal, unpackMatrices, unseal } from "./sealed";
import type { Tuner } from "./tuner";

const FORMAT = { format: "sparsetune-tuner", version: 1 };

const NETWORKS = new Map<string, (weights: Values<Matrix>) => Tuner>([
  [PAPER_NETWORK, paperNetwork],
  [LEARNED_NETWORK, learnedNetwork],
]);

/** How weights were made, as JSON data: the seed, the matrix, the settings, and so on. */
export type Provenance = Readonly<Record<string, unknown>>;

interface Content {
  readonly network: string;
  readonly provenance: Provenance;
  readonly weights: Values<PackedMatrix>;
}

/** A trained tuner as JSON data. */
export type SavedTuner = Sealed<Content>;

export interface LoadedTuner extends Tuner {
  readonly provenance: Provenance;
}

/** A loaded tuner keeps its provenance, unless it is given another. */
export function saveTuner(
  tuner: Tuner | LoadedTuner,
  provenance = (tuner as LoadedTuner).provenance ?? {},
): SavedTuner {
  const { name, weights } = tuner;
  if (!NETWORKS.has(name)) throw new TypeError(`Only this package's networks can be saved, and "${name}" is not one`);
  return seal(FORMAT, { network: name, provenance, weights: packMatrices(mapValues(weights, toMatrix)) });
}

/** Takes what `saveTuner` gave, or its JSON text. */
export function loadTuner(saved: unknown): LoadedTuner {
  const { network, provenance, weights } = unseal<Content>(saved, FORMAT, "The tuner's weights file");
  const build = NETWORKS.get(network);
  if (!build) throw new RangeError(`The weights are for a network "${network}", which this release does not have`);
  return { ...build(unpackMatrices(weights)), provenance };
}
