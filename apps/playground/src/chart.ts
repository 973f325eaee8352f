import { ticks } from "d3-array";
import { axisBottom, axisLeft } from "d3-axis";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type Selection, select } from "d3-selection";
import { area, line } from "d3-shape";

type Pair = readonly [number, number];

interface Axes {
  readonly title: string;
  readonly xTitle?: string;
  readonly x: Pair;
  readonly y: Pair;
  readonly yTicks?: number;
}

const MARGIN = { top: 28, right: 12, bottom: 38, left: 14 };
const DIGIT_WIDTH = 7.5;

/** With an exponent only where it is very large or small. */
export function formatNumber(value: number, digits = 4): string {
  const rounded = Number(value.toPrecision(digits));
  const isPlain = rounded === 0 || (Math.abs(rounded) >= 1e-3 && Math.abs(rounded) < 1e5);
  return (isPlain ? String(rounded) : rounded.toExponential()).replace(/^-/, "−");
}

/** Clears an SVG element and draws on it in the data's units. The style sheet colours marks by their classes. */
export class Chart {
  readonly #x: ScaleLinear<number, number>;
  readonly #y: ScaleLinear<number, number>;
  readonly #root: Selection<SVGSVGElement, unknown, null, undefined>;
  readonly #clipped: Selection<SVGSVGElement, unknown, null, undefined>;

  constructor(svg: SVGSVGElement, { title, xTitle = "", x, y, yTicks = 6 }: Axes) {
    const tick = (value: unknown): string => formatNumber(value as number, 6);
    const labels = ticks(...y, yTicks).map(tick);
    // Four digits at least, so that charts in a stack usually line up.
    const [top, left] = [MARGIN.top, MARGIN.left + DIGIT_WIDTH * Math.max(4, ...labels.map(({ length }) => length))];
    const [right, bottom] = [svg.clientWidth - MARGIN.right, svg.clientHeight - MARGIN.bottom];
    const [width, height] = [right - left, bottom - top].map((length) => Math.max(0, length));
    this.#x = scaleLinear(x, [left, right]);
    this.#y = scaleLinear(y, [bottom, top]);
    const root = select(svg);
    root.selectChildren().remove();
    const below = axisBottom(this.#x)
      .ticks(width / 70)
      .tickFormat(tick);
    const beside = axisLeft(this.#y).ticks(yTicks).tickFormat(tick).tickSize(-width).tickPadding(6);
    root.append("g").attr("transform", `translate(0 ${bottom})`).call(below);
    root.append("g").attr("transform", `translate(${left} 0)`).call(beside);
    root.append("text").attr("class", "title").attr("y", 13).text(title);
    root
      .append("text")
      .attr("x", left + width / 2)
      .attr("y", bottom + 34)
      .attr("text-anchor", "middle")
      .text(xTitle);
    this.#root = root;
    // An inner svg clips what leaves the axes.
    this.#clipped = root.append("svg").attr("viewBox", [left, top, width, height].join(" "));
    this.#clipped.attr("x", left).attr("y", top).attr("width", width).attr("height", height);
  }

  /** A value that is not finite leaves a gap. */
  line(className: string, points: readonly Pair[]): void {
    const path = line<Pair>(
      ([x]) => this.#x(x),
      ([, y]) => this.#heightOf(y),
    ).defined(([, y]) => Number.isFinite(y));
    this.#clipped.append("path").attr("class", `line ${className}`).attr("d", path(points));
  }

  band(className: string, points: readonly (readonly [x: number, low: number, high: number])[]): void {
    const path = area<(typeof points)[number]>(
      ([x]) => this.#x(x),
      ([, low]) => this.#heightOf(low),
      ([, , high]) => this.#heightOf(high),
    );
    this.#clipped.append("path").attr("class", `band ${className}`).attr("d", path(points));
  }

  rule(className: string, x: number): void {
    this.line(
      className,
      this.#y.domain().map((y) => [x, y]),
    );
  }

  /** A dot beyond the axes sits on their edge. */
  dot(className: string, [x, y]: Pair): void {
    const height = this.#y.copy().clamp(true)(y);
    this.#root.append("circle").attr("class", className).attr("r", 4.5).attr("cx", this.#x(x)).attr("cy", height);
  }

  /** A cross on the x axis, for a point that has no height. */
  cross(className: string, x: number): void {
    this.#root.append("text").attr("class", className).attr("x", this.#x(x)).attr("y", this.#y.range()[0]).text("✕");
  }

  /** Browsers drop, or take long to dash, a path that goes very far out. */
  #heightOf(y: number): number {
    const [low, high] = this.#y.domain();
    const reach = 5 * (high - low);
    return this.#y(Math.max(low - reach, Math.min(high + reach, y)));
  }
}
