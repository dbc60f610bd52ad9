import * as v from "valibot";
import type { Store } from "./store.ts";

/** Every record carries this as `v`. A change to a record's shape needs a new number, and a migration from the old. */
const VERSION = 1;

export const encode = (record: object): string => JSON.stringify({ v: VERSION, ...record });

export function decode<T>(line: string, schema: v.GenericSchema<unknown, T>): T | "damaged" | "newer" {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return "damaged";
  }
  const version = typeof json === "object" && json !== null && "v" in json ? json.v : undefined;
  if (version !== VERSION) return typeof version === "number" && version > VERSION ? "newer" : "damaged";
  const parsed = v.safeParse(schema, json);
  return parsed.success ? parsed.output : "damaged";
}

/**
 * Versioned records over a store that may be damaged, full or gone. Nothing here throws: a fault costs only its
 * own record and is reported once, and what cannot be written is kept for as long as the program runs.
 */
export class Journals {
  private readonly unsaved = new Map<string, string[]>();
  private readonly flawed = new Set<string>();
  private readonly warned = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly warn: (text: string) => void,
  ) {}

  append(journal: string, record: object): void {
    const line = encode(record);
    // Once a line has failed, the later ones queue behind it, so that the stored order has no gap.
    if (this.isSaved(journal) && this.attempt(() => this.store.append(journal, line))) return;
    this.unsaved.set(journal, [line, ...(this.unsaved.get(journal) ?? [])]);
  }

  /** Whether everything that was appended to `journal` has reached the store. */
  isSaved(journal: string): boolean {
    return !this.unsaved.has(journal);
  }

  /** Newest first, and read only as far as they are asked for. */
  *read<T extends object>(journal: string, schema: v.GenericSchema<unknown, T>): Generator<T> {
    for (const line of this.lines(journal)) {
      const record = decode(line, schema);
      if (typeof record === "object") yield record;
      else this.skip(journal, record);
    }
  }

  /** The one written last comes first. */
  list(folder: string): string[] {
    const held = [...this.unsaved.keys()].filter((name) => name.startsWith(`${folder}/`)).reverse();
    const names = new Set(held.map((name) => name.slice(folder.length + 1)));
    this.attempt(() => {
      for (const name of this.store.list(folder)) names.add(name);
    });
    return [...names];
  }

  /** A journal with a line that could not be read is kept, since a person or a newer version may be able to. */
  remove(journal: string): boolean {
    if (this.flawed.has(journal)) return false;
    this.unsaved.delete(journal);
    return this.attempt(() => this.store.remove(journal));
  }

  skip(journal: string, fault: "damaged" | "newer"): void {
    this.flawed.add(journal);
    const what = fault === "newer" ? "is from a newer version of Parlor" : "is damaged";
    this.warnOnce(
      "record",
      `a record of ${journal} in ${this.store.place} ${what}. It was skipped, and left as it is.`,
    );
  }

  private *lines(journal: string): Generator<string> {
    yield* this.unsaved.get(journal) ?? [];
    try {
      yield* this.store.lines(journal);
    } catch (error) {
      this.fail(error);
    }
  }

  private attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  private fail(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    this.warnOnce(
      "store",
      `scores and games cannot be saved in ${this.store.place}. ${cause.replace(/\.?$/, ".")} You can still play.`,
    );
  }

  private warnOnce(topic: string, text: string): void {
    if (!this.warned.has(topic)) this.warn(`Warning: ${text}`);
    this.warned.add(topic);
  }
}
