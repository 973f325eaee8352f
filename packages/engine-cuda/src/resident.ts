import { mapValues } from "@sparsetune/compute";
import { ARRAYS, applyToRows, type Placed, type Resident, sizeOf } from "@sparsetune/compute/backend";
import { factor, multiply } from "./algebra";
import type { Device } from "./device";
import type { Action, Plan } from "./plan";

/** Actions that run together. From its second run on, a stage that can be captured is replayed as a graph. */
interface Stage {
  readonly actions: Action[];
  readonly canCapture: boolean;
  hasRun?: boolean;
  graph?: bigint;
}

/** Puts a planned program on the device. */
export function moveIn(device: Device, { layout, variables, variablesEnd, routines }: Plan): Resident {
  const { precision } = layout;
  device.prepare(
    Object.values(routines).flatMap((actions) =>
      actions.flatMap((action) => ("source" in action ? [action.source] : [])),
    ),
  );
  const block = device.pool.take(Math.max(1, layout.end));
  const at = (offset: number): bigint => block.address + BigInt(offset);
  const stages = mapValues(routines, toStages);
  device.clear(at(0), variablesEnd);
  for (const { address, data, type } of layout.segments) device.upload(at(address), new ARRAYS[type](data));

  // For values of another type. A batch is written thousands of times, and new memory is slow to touch.
  let staging = new ARRAYS[precision](0);
  function write({ address }: Placed, values: ArrayLike<number>): void {
    const Values = ARRAYS[precision];
    if (!(values instanceof Values)) {
      if (staging.length < values.length) staging = new Values(values.length);
      staging.set(values);
    }
    device.upload(at(address), values instanceof Values ? values : staging.subarray(0, values.length));
  }

  function read(value: Placed): Float64Array {
    const values = new ARRAYS[precision](sizeOf(value));
    device.download(at(value.address), values);
    return values instanceof Float64Array ? values : new Float64Array(values);
  }

  function perform(action: Action): void {
    if (action.kind === "product") multiply(device, action, at, precision);
    else if (action.kind === "factor") factor(device, action, at);
    else if (action.kind === "apply") write(action.to, applyToRows(action, read(action.from)));
    else {
      const values = action.values.map((value) => (typeof value === "number" ? BigInt(value) : at(value.address)));
      device.launch(action.source, action.grid, values);
    }
  }

  // The first run also lets cuBLAS load its kernels, outside any capture.
  function runStage(stage: Stage): void {
    if (stage.hasRun && stage.canCapture) {
      stage.graph ??= device.capture(() => stage.actions.forEach(perform));
      device.replay(stage.graph);
    } else stage.actions.forEach(perform);
    stage.hasRun = true;
  }

  return {
    write: (variable, values) => write(variables[variable], values),
    read: (variable) => read(variables[variable]),
    run(routine, times) {
      for (let round = 0; round < times; round++) stages[routine].forEach(runStage);
    },
    release() {
      device.synchronize();
      for (const { graph } of Object.values(stages).flat()) if (graph) device.destroy(graph);
      device.pool.give(block);
    },
  };
}

/** A graph cannot hold a call of the host's, and cuSOLVER does not promise that it can hold one of its own. */
function toStages(actions: readonly Action[]): Stage[] {
  const stages: Stage[] = [];
  for (const action of actions) {
    const canCapture = action.kind === "launch" || action.kind === "product";
    if (stages.at(-1)?.canCapture !== canCapture) stages.push({ actions: [], canCapture });
    stages[stages.length - 1].actions.push(action);
  }
  return stages;
}
