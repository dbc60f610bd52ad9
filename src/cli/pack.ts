// Finding, reading and compiling some forty chunks one by one would take longer than all the rest of start-up, so the
// build puts those that most commands need in one file, and compiles it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction, Script } from "node:vm";

/** The names that a chunk's code may use, as in any CommonJS module. */
export const CHUNK_PARAMETERS = ["module", "require", "__dirname"];

/** One chunk, which exports a function to load each of those that are packed in it. */
export const PACK = "pack.cjs";

/** Only the Node that compiled the pack can use the result, so any other finds no such file. */
export const COMPILED_PACK = `pack-${process.version}-${process.platform}-${process.arch}.cache`;

const MAIN_CHUNK = "./main.cjs";

type Chunk = (module: { exports: unknown }, load: (name: string) => unknown, folder: string) => void;

/** Starts the program that is built in `folder`. Returns its pack. */
export function launch(folder: string): Script {
  const [filename, compiled] = [join(folder, PACK), join(folder, COMPILED_PACK)];
  const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
  const pack = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  const packed = exportsOf(pack.runInThisContext()) as Record<string, () => unknown>;
  const loaded = new Map<string, unknown>();

  function exportsOf(chunk: Chunk): unknown {
    const module = { exports: {} };
    chunk(module, load, folder);
    return module.exports;
  }

  /** The `require` of every chunk, so that packed and loose chunks share one copy of each other. */
  function load(name: string): unknown {
    if (!name.startsWith("./")) return require(name);
    if (!loaded.has(name)) loaded.set(name, packed[name]?.() ?? exportsOf(looseChunk(join(folder, name))));
    return loaded.get(name);
  }

  load(MAIN_CHUNK);
  return pack;
}

const looseChunk = (filename: string): Chunk =>
  compileFunction(readFileSync(filename, "utf8"), CHUNK_PARAMETERS, { filename }) as Chunk;
