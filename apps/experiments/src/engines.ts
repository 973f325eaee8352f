import { cpus } from "node:os";
import { ENGINE_NAMES, type Engine, type EngineName } from "@sparsetune/compute";
import { blasInUse } from "@sparsetune/linalg";
import { Option } from "commander";

export function engineOption(usual: EngineName): Option {
  return new Option("--engine <name>", "where batched solves and training run").choices(ENGINE_NAMES).default(usual);
}

/** What made a result. */
export interface Maker {
  readonly engine: string;
  readonly device: string;
}

export function makerOf({ name, device }: Pick<Engine, "name" | "device">): Maker {
  return {
    engine: name,
    device: name === "cpu" ? `${cpus()[0]?.model.trim() ?? device}, ${blasInUse().name}` : device,
  };
}
