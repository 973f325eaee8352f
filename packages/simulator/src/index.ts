export { type Dataset, type DatasetOptions, type Group, paperDataset } from "./dataset";
export { correlatedMatrix, iidMatrix, illConditionedMatrix, lowRankMatrix, nonZeroMeanMatrix } from "./matrices";
export { drawSamples, type SampleOptions, type Samples } from "./samples";
export { bernoulliGaussian, bernoulliHeavyTailed, bernoulliSigns, compressible, type SignalLaw } from "./signals";
