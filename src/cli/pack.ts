// What the build and the launcher agree on.

/** The names that a chunk's code may use, as in any CommonJS module. */
export const CHUNK_PARAMETERS = ["module", "require", "__dirname"];

export const MAIN_CHUNK = "./main.cjs";

/** The chunks that most commands need, as one chunk that exports a function to load each. */
export const PACK = "pack.cjs";

/** The pack, already compiled. Only the Node that compiled it can use it, so any other finds no such file. */
export const COMPILED_PACK = `pack-${process.version}-${process.platform}-${process.arch}.cache`;
