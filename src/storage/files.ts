import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import type { Store } from "../records/store.ts";

const NEWLINE = 10;
const EXTENSION = ".jsonl";
const FIRST_READ = 4096;
const LARGEST_READ = 1 << 20;

const CAUSES: Record<string, string> = {
  EACCES: "Permission is denied",
  EPERM: "Permission is denied",
  EROFS: "It is read-only",
  ENOSPC: "The disk is full",
  EDQUOT: "The disk is full",
  EFBIG: "The disk is full",
  ENOENT: "It cannot be made",
  ENOTDIR: "It is not a folder",
  EEXIST: "It is not a folder",
  EISDIR: "A folder stands where a file should",
};

const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "");

/** Runs `action`. What is missing gives `ifMissing`, where there is one; any other fault is put in plain words. */
function explained<T>(action: () => T, ifMissing?: () => T): T {
  try {
    return action();
  } catch (error) {
    if (ifMissing && codeOf(error) === "ENOENT") return ifMissing();
    throw new Error(`${CAUSES[codeOf(error)] ?? String(error)}: mend that, or set PARLOR_HOME to another folder.`);
  }
}

/** Node's own recursive mkdir never returns under a folder, such as /proc, that says a new child does not exist. */
export function makeFolder(path: string): void {
  if (!statSync(dirname(path), { throwIfNoEntry: false })) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

function appendLine(path: string, line: string): void {
  const file = openSync(path, "a+", 0o600);
  try {
    const last = Buffer.of(NEWLINE);
    const { size } = fstatSync(file);
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    // One write, so that lines never interleave. A line that a crash left torn is closed off first.
    const bytes = Buffer.from(`${last[0] === NEWLINE ? "" : "\n"}${line}\n`);
    if (writeSync(file, bytes) < bytes.length) throw Object.assign(new Error("Short write"), { code: "ENOSPC" });
  } finally {
    closeSync(file);
  }
}

function* linesBackwards(file: number): Generator<string> {
  let end = fstatSync(file).size;
  let partial = Buffer.alloc(0);
  for (let size = FIRST_READ; end > 0; size = Math.min(size * 4, LARGEST_READ)) {
    const chunk = Buffer.allocUnsafe(Math.min(size, end));
    end -= chunk.length;
    explained(() => readSync(file, chunk, 0, chunk.length, end));
    const bytes = Buffer.concat([chunk, partial]);
    const cut = end === 0 ? 0 : bytes.indexOf(NEWLINE);
    partial = cut < 0 ? bytes : bytes.subarray(0, cut);
    if (cut >= 0)
      yield* bytes
        .toString("utf8", cut)
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean)
        .reverse();
  }
}

export const dataFolder = (): string => process.env.PARLOR_HOME || envPaths("parlor", { suffix: "" }).data;

/** Each journal is a JSON Lines file. Nothing is made until there is something to keep. */
export function fileStore(place: string): Store {
  const pathOf = (journal: string): string => join(place, journal + EXTENSION);
  return {
    place,
    append(journal, line) {
      const path = pathOf(journal);
      explained(() => {
        if (!existsSync(dirname(path))) makeFolder(dirname(path));
        appendLine(path, line);
      });
    },
    *lines(journal) {
      const file = explained<number | undefined>(
        () => openSync(pathOf(journal), "r"),
        () => undefined,
      );
      if (file === undefined) return;
      try {
        yield* linesBackwards(file);
      } finally {
        closeSync(file);
      }
    },
    list(folder) {
      const files = explained(
        () => readdirSync(join(place, folder)),
        () => [],
      ).filter((name) => name.endsWith(EXTENSION));
      return files
        .map((name) => ({ name, time: statSync(join(place, folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
        .sort((a, b) => b.time - a.time)
        .map(({ name }) => name.slice(0, -EXTENSION.length));
    },
    remove: (journal) => explained(() => rmSync(pathOf(journal), { force: true })),
  };
}
