import type { TopLevelSpec } from "vega-lite";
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
}

/** The default export of each file in figures/. The file's name is the figure's. */
export interface Figure {
  readonly title: string;
  /** A slow figure is drawn only when it is asked for by name. */
  readonly slow?: boolean;
  draw(lab: Lab): Promise<Drawing>;
}
