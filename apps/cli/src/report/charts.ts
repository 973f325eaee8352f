import type { CompleteTrial, FinishedTrial, Parameter, Prediction } from "@sparsetune/bayesopt";
import type { TopLevelSpec } from "vega-lite";
import { axisName, COLOURS, namedAxis } from "../output/plot";

/** The vertical axis that all of a report's results share. */
export function resultAxis(values: readonly number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  const middle = sorted[sorted.length >> 1];
  // Losses often span many factors of ten, and the best ones would then all lie on the axis.
  const isLog = low > 0 && (high > 100 * middle || middle > 100 * low);
  const scale = isLog ? ({ type: "log" } as const) : { zero: false };
  const axis = { tickCount: 6, format: isLog ? "~g" : undefined };
  return { field: "value", type: "quantitative", title: "Result", scale, axis } as const;
}

type ResultAxis = ReturnType<typeof resultAxis>;

/** `sign` is 1 if lower is better, and −1 if higher is. */
export function progressChart(trials: readonly FinishedTrial[], sign: number, y: ResultAxis): TopLevelSpec {
  let best: number | undefined;
  const values = trials.map(({ number, value }) => {
    if (value !== undefined && (best === undefined || sign * value < sign * best)) best = value;
    return { number, value, best };
  });
  const only = (keep: (row: (typeof values)[number]) => boolean) => ({ values: values.filter(keep) });
  return {
    width: 820,
    height: 260,
    encoding: { x: { field: "number", type: "quantitative", title: "Trial", axis: { tickMinStep: 1, format: "d" } } },
    layer: [
      {
        data: only(({ value }) => value !== undefined),
        mark: { type: "circle", color: COLOURS.faint, opacity: 0.8, aria: false },
        encoding: { y },
      },
      {
        data: only((row) => row.best !== undefined),
        mark: { type: "line", interpolate: "step-after", color: COLOURS.main },
        encoding: { y: { ...y, field: "best" } },
      },
      {
        data: only(({ value }) => value === undefined),
        mark: { type: "text", text: "×", fontSize: 16, color: COLOURS.accent, y: -8, aria: false },
      },
    ],
  };
}

export function importanceChart(importance: Readonly<Record<string, number>>): TopLevelSpec {
  const ranked = Object.entries(importance).sort(([, a], [, b]) => b - a);
  return {
    width: 560,
    height: { step: 24 },
    data: { values: ranked.map(([name, share], place) => ({ name: axisName(name, place), share })) },
    mark: { type: "bar", color: COLOURS.main },
    encoding: {
      y: namedAxis("name"),
      x: { field: "share", type: "quantitative", title: null, axis: { format: "%" }, scale: { domain: [0, 1] } },
    },
  };
}

export interface Slice {
  readonly name: string;
  readonly parameter: Parameter;
  readonly predictions: readonly Prediction[];
  readonly trials: readonly CompleteTrial[];
  readonly best: CompleteTrial;
}

export function sliceChart({ name, parameter, predictions, trials, best }: Slice, y: ResultAxis): TopLevelSpec {
  const isChoice = parameter.type === "choice";
  const place = ({ params }: Pick<Prediction, "params">): unknown =>
    isChoice ? axisName(String(params[name]), parameter.values.indexOf(params[name])) : params[name];
  const x = isChoice
    ? namedAxis("at", parameter.values.length > 5 ? -45 : 0)
    : ({
        field: "at",
        type: "quantitative",
        title: null,
        scale: {
          type: parameter.log ? "log" : "linear",
          domain: [parameter.low, parameter.high] as number[],
          nice: false,
        },
        axis: { tickCount: 5, ...(parameter.type === "integer" && { tickMinStep: 1, format: "d" }) },
      } as const);

  // Far from the trials an interval can be huge, so the plot keeps to the results that were seen.
  const seen = trials.map(({ value }) => value).sort((a, b) => a - b);
  const [floor, ceiling] = [seen[0], seen[seen.length - 1]];
  const clamp = (value: number): number => Math.min(Math.max(value, floor), ceiling);
  const curve = predictions.map((own) => ({
    at: place(own),
    value: clamp(own.value),
    low: clamp(own.low),
    high: clamp(own.high),
  }));
  const dots = (own: readonly CompleteTrial[]) => ({
    values: own.map((trial) => ({ at: place(trial), value: trial.value })),
  });
  return {
    width: 380,
    height: 220,
    data: { values: curve },
    encoding: { x },
    layer: [
      {
        mark: { type: isChoice ? "bar" : "area", color: COLOURS.main, opacity: 0.2 },
        encoding: { y: { ...y, field: "low" }, y2: { field: "high" } },
      },
      {
        data: dots(trials),
        mark: { type: "circle", color: COLOURS.faint, opacity: 0.6, aria: false },
        encoding: { y },
      },
      {
        mark: { type: isChoice ? "tick" : "line", color: COLOURS.main, ...(isChoice && { thickness: 2 }) },
        encoding: { y },
      },
      { data: dots([best]), mark: { type: "circle", color: COLOURS.accent, size: 90, opacity: 1 }, encoding: { y } },
    ],
  };
}
