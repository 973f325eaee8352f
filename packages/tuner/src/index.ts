export { untrainedLearnedTuner } from "./learned-network";
export { type PaperNetworkOptions, untrainedPaperTuner } from "./paper-network";
export type { Problem, Recurrence, State, Units } from "./recurrence";
export { empiricalTuner, fixedTuner } from "./rules";
/** @internal */
export { checksumOfValues, type PackedMatrix, packMatrices, type Sealed, seal, unpackMatrices, unseal } from "./sealed";
export { learnedTuner, type PaperTunerOptions, paperTuner } from "./shipped";
export { type LoadedTuner, loadTuner, type Provenance, type SavedTuner, saveTuner } from "./storage";
export { type Checkpoint, CheckpointError, type EpochReport } from "./training/checkpoint";
export type { Data, Lesson } from "./training/course";
export type { Examples } from "./training/examples";
export type { TrainingSettings } from "./training/settings";
export { type TrainingOptions, type TrainingResult, trainOnLessons, trainTuner } from "./training/train";
export { type Belief, bindTuner, type Tune, type Tuner } from "./tuner";
