import type { Program } from "@sparsetune/compute";
import { ARRAYS, perPrecision, Residents, sizeOf } from "@sparsetune/compute/backend";
import { loadAddon } from "./node/addon";
import { moveIn } from "./resident";

/** With values of this many entries, the fixed cost of an operation is small beside its work. */
const BATCH_VALUES = 2 ** 18;

/** Idle programs may keep this many bytes of tensors. */
const residents = new Residents(256 * 2 ** 20);

/** Runs programs on TensorFlow, on the GPU if it has one. Without its native part, it throws and says what to run. */
export const tensorflowEngine = perPrecision((precision) => {
  const addon = loadAddon();
  return {
    name: "tensorflow",
    precision,
    device: `${addon.isUsingGpuDevice() ? "GPU" : "CPU"}, TensorFlow ${addon.TF_Version}`,
    batchRows: (columns) => Math.ceil(BATCH_VALUES / columns),
    load(program) {
      const bytes = keptEntries(program) * ARRAYS[precision].BYTES_PER_ELEMENT;
      return residents.load(program, bytes, () => moveIn(addon, program, precision));
    },
  };
});

function keptEntries({ variables, routines }: Program): number {
  const operations = Object.values(routines).flatMap(({ nodes }) => nodes.map(({ operation }) => operation));
  const matrices = new Set(operations.flatMap((operation) => ("matrix" in operation ? [operation.matrix] : [])));
  return [...Object.values(variables), ...matrices].reduce((sum, shape) => sum + sizeOf(shape), 0);
}
