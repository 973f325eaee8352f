import { describe } from "@sparsetune/linalg";

export type Outcome =
  | { readonly status: "pending" }
  | { readonly status: "complete"; readonly value: number }
  | { readonly status: "failed"; readonly reason: string };

export function outcomeOf(value: unknown, label: string): Outcome {
  if (typeof value !== "number") throw new TypeError(`${label} must be a number, but it is ${describe(value)}`);
  // Adding 0 turns −0, which JSON cannot keep, into 0.
  return Number.isFinite(value) ? { status: "complete", value: value + 0 } : failure(`The value was ${value}`);
}

export function failure(cause: unknown): Outcome {
  return { status: "failed", reason: reasonOf(cause) };
}

function reasonOf(cause: unknown): string {
  const message = (cause as Partial<Error> | null | undefined)?.message;
  if (typeof message === "string" && message) return message;
  if (typeof cause !== "object" || cause instanceof Error) return String(cause);
  try {
    return JSON.stringify(cause).slice(0, MAX_REASON);
  } catch {
    // It holds a cycle or a BigInt.
    return describe(cause);
  }
}

/** A thrown object can be as large as a whole response. */
const MAX_REASON = 500;
