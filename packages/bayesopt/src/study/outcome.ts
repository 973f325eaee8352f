import { show } from "../expect";

export type Outcome =
  | { readonly status: "pending" }
  | { readonly status: "complete"; readonly value: number }
  | { readonly status: "failed"; readonly reason: string };

export function outcomeOf(value: unknown, label: string): Outcome {
  if (typeof value !== "number") throw new TypeError(`${label} must be a number, but it is ${show(value)}`);
  // Adding 0 turns −0, which JSON cannot keep, into 0.
  return Number.isFinite(value) ? { status: "complete", value: value + 0 } : failure(`The value was ${value}`);
}

export function failure(cause: unknown): Outcome {
  const message = (cause as Partial<Error> | null | undefined)?.message;
  if (typeof message === "string" && message) return { status: "failed", reason: message };
  return {
    status: "failed",
    reason: cause instanceof Error || typeof cause === "string" ? String(cause) : show(cause),
  };
}
