import type { Values } from "@sparsetune/compute";
import type { Matrix } from "@sparsetune/linalg";
import { checksumOf, type PackedMatrix, packMatrices, type Sealed, seal, unpackMatrices, unseal } from "../sealed";

const FORMAT = { format: "sparsetune-training-checkpoint", version: 1 };

export interface EpochReport {
  /** Counted from 1. Epoch 0 reports on the initial weights, and has no training loss. */
  readonly epoch: number;
  readonly trainingLoss: number | null;
  /** Null if the solver failed on some example. */
  readonly validationLoss: number | null;
  /** Batches left out because their gradient was not finite. */
  readonly skippedBatches: number;
}

/** A run at the end of an epoch. */
export interface Progress<Stored = Matrix> {
  readonly history: readonly EpochReport[];
  readonly bestEpoch: number;
  readonly bestWeights: Values<Stored>;
  readonly optimizer: Values<Stored>;
}

/** What must be the same for a run to continue: each setting, and checksums of the rest. */
export type Identity = Readonly<Record<string, unknown>>;

/** All that a run needs to continue, as JSON data. */
export type Checkpoint = Sealed<Progress<PackedMatrix> & { readonly identity: Identity }>;

/** The checkpoint is damaged, or belongs to another run. */
export class CheckpointError extends RangeError {
  override readonly name = "CheckpointError";
}

export function saveCheckpoint(progress: Progress, identity: Identity): Checkpoint {
  const { bestWeights, optimizer } = progress;
  return seal(FORMAT, {
    ...progress,
    identity,
    bestWeights: packMatrices(bestWeights),
    optimizer: packMatrices(optimizer),
  });
}

export function loadCheckpoint(saved: unknown, expected: Identity): Progress {
  const { identity, ...progress } = contentOf(saved);
  const changed = Object.keys(expected).filter((key) => checksumOf([identity[key]]) !== checksumOf([expected[key]]));
  if (changed.length > 0)
    throw new CheckpointError(`The checkpoint belongs to another run, which differs in: ${changed.join(", ")}`);
  return {
    ...progress,
    bestWeights: unpackMatrices(progress.bestWeights),
    optimizer: unpackMatrices(progress.optimizer),
  };
}

function contentOf(saved: unknown): Checkpoint["content"] {
  try {
    return unseal(saved, FORMAT, "The checkpoint");
  } catch (cause) {
    throw new CheckpointError((cause as Error).message, { cause });
  }
}
