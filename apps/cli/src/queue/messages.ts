// What passes through the queue. Neither side trusts it: anyone who can reach Redis can write there.
import * as v from "valibot";
import { MOST_SECONDS } from "../commands/options";
import type { Outcome, Task } from "../optimize/evaluator";

export const MESSAGE_VERSION = 1;

export interface Request extends Task {
  readonly version: typeof MESSAGE_VERSION;
  readonly timeout?: number;
}

const finite = v.pipe(v.number(), v.finite());
const argument = v.pipe(v.string(), v.excludes("\0"));
const value = v.union([finite, argument, v.boolean(), v.null()]);

const requestSchema = v.strictObject({
  version: v.literal(MESSAGE_VERSION),
  number: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  // v.record would drop a parameter called "constructor" in silence.
  params: v.custom<Task["params"]>(
    (params) =>
      typeof params === "object" &&
      params !== null &&
      !Array.isArray(params) &&
      Object.values(params).every((own) => v.is(value, own)) &&
      JSON.stringify(params).length <= 2 ** 16,
  ),
  timeout: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(MOST_SECONDS))),
});

const outcomeSchema = v.union([
  v.strictObject({ value: finite }),
  v.strictObject({ reason: v.pipe(v.string(), v.maxLength(4000)) }),
]);

export function expectRequest(data: unknown): Request {
  const parsed = v.safeParse(requestSchema, data);
  if (parsed.success) return parsed.output;
  throw new Error(`its field "${v.getDotPath(parsed.issues[0]) ?? "data"}" is not valid`);
}

export function toOutcome(data: unknown): Outcome {
  return v.is(outcomeSchema, data) ? data : { reason: "The worker's answer was not valid" };
}
