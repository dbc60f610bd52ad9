// The installed command. Finding, reading and compiling some forty chunks one by one would take longer than all the
// rest of start-up, so those come from one file that the build has compiled.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction, Script } from "node:vm";
import { CHUNK_PARAMETERS, COMPILED_PACK, MAIN_CHUNK, PACK } from "./pack.ts";

interface Module {
  exports: unknown;
}

type Chunk = (module: Module, load: (name: string) => unknown, folder: string) => void;

function openPack(): Record<string, Chunk> {
  const [filename, compiled] = [join(__dirname, PACK), join(__dirname, COMPILED_PACK)];
  const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
  return new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext();
}

function looseChunk(name: string): Chunk {
  const filename = join(__dirname, name);
  return compileFunction(readFileSync(filename, "utf8"), CHUNK_PARAMETERS, { filename }) as Chunk;
}

const packed = openPack();
const modules = new Map<string, Module>();

/** The `require` of every chunk, so that packed and loose chunks share one copy of each other. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  let module = modules.get(name);
  if (!module) {
    module = { exports: {} };
    modules.set(name, module);
    (packed[name] ?? looseChunk(name))(module, load, __dirname);
  }
  return module.exports;
}

load(MAIN_CHUNK);
