import type { TopLevelSpec } from "vega-lite";
import type { Maker } from "./engines";
import type { Lab } from "./lab/lab";

/** One line of a figure's CSV file. */
export type Row = Readonly<Record<string, string | number>>;

export interface Drawing {
  readonly rows: readonly Row[];
  readonly chart: TopLevelSpec;
  /** The charts of an animation, which becomes a GIF. */
  readonly frames?: readonly TopLevelSpec[];
  /** What a reader needs to know about this run, such as the number of signals. */
  readonly notes: readonly string[];
  /** For results that this run may not have made itself. Their rows then say what made each. */
  readonly maker?: Maker;
}

/** The default export of each file in figures/. The file's name is the figure's. */
export interface Figure {
  readonly title: string;
  /** A slow figure is drawn only when it is asked for by name. */
  readonly slow?: boolean;
  /** Its own work that stays on the CPU, whatever the engine. */
  readonly onCpu?: string;
  draw(lab: Lab): Promise<Drawing>;
}
