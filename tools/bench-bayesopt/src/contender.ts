import type { Params, Space } from "@sparsetune/bayesopt";

export interface Observation {
  readonly params: Params<Space>;
  readonly value: number;
}

/** One minimisation, a trial at a time. */
export interface Search {
  ask(): Promise<Params<Space>>;
  /** The value at the point last asked. */
  tell(value: number): Promise<void>;
  /** The point that its model thinks best, where it offers one. */
  recommend?(): Params<Space> | undefined;
  /** The CPU seconds that the calls above have taken. */
  cpuSeconds(): number;
}

export interface Contender {
  start(space: Space, seed: number, trials: readonly Observation[]): Promise<Search>;
  close?(): void;
}
