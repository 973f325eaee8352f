import { perPrecision, Residents } from "@sparsetune/compute/backend";
import { Device } from "./device";
import { plan } from "./plan";
import { moveIn } from "./resident";

/** A value of this many entries fills the largest cards. */
const BATCH_VALUES = 2 ** 21;
/** Idle programs may keep this share of the card's memory. */
const IDLE_SHARE = 0.25;

let shared: { readonly device: Device; readonly residents: Residents } | undefined;

function open(): NonNullable<typeof shared> {
  const device = new Device();
  return { device, residents: new Residents(IDLE_SHARE * device.totalBytes) };
}

/** Runs programs on the first visible NVIDIA GPU. Where there is none, it throws and says what to install. */
export const cudaEngine = perPrecision((precision) => {
  shared ??= open();
  const { device, residents } = shared;
  return {
    name: "cuda",
    precision,
    device: device.name,
    batchRows: (columns) => Math.ceil(BATCH_VALUES / columns),
    load(program) {
      const planned = plan(program, precision);
      return residents.load(program, planned.layout.end, () => moveIn(device, planned));
    },
  };
});
