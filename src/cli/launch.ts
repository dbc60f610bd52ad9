// The installed command. Finding, reading and compiling some forty chunks one by one would take longer than all the
// rest of start-up, so those come from one file that the build has compiled.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction, Script } from "node:vm";
import { CHUNK_PARAMETERS, COMPILED_PACK, MAIN_CHUNK, PACK } from "./pack.ts";

type Chunk = (module: { exports: unknown }, load: (name: string) => unknown, folder: string) => void;

function exportsOf(chunk: Chunk): unknown {
  const module = { exports: {} };
  chunk(module, load, __dirname);
  return module.exports;
}

function packChunk(): Chunk {
  const [filename, compiled] = [join(__dirname, PACK), join(__dirname, COMPILED_PACK)];
  const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
  return new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext();
}

function looseChunk(name: string): Chunk {
  const filename = join(__dirname, name);
  return compileFunction(readFileSync(filename, "utf8"), CHUNK_PARAMETERS, { filename }) as Chunk;
}

const loaded = new Map<string, unknown>();
const packed = exportsOf(packChunk()) as Record<string, () => unknown>;

/** The `require` of every chunk, so that packed and loose chunks share one copy of each other. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  if (!loaded.has(name)) loaded.set(name, packed[name]?.() ?? exportsOf(looseChunk(name)));
  return loaded.get(name);
}

load(MAIN_CHUNK);
