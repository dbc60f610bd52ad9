/**
 * Why something was not done. `kind` is for programs and colours, `message` for people.
 * - `invalid`: it can never be done as asked.
 * - `repeat`: it was done before.
 * - `stale`: the match has moved on.
 * - `unavailable`: it may work if tried again.
 */
export interface Refusal {
  kind: "invalid" | "repeat" | "stale" | "unavailable";
  message: string;
}

export type Result<T = undefined> = { ok: true; value: T } | ({ ok: false } & Refusal);

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const done: Result = ok(undefined);

export const refuse = (message: string, kind: Refusal["kind"] = "invalid"): Result<never> => ({
  ok: false,
  kind,
  message,
});
