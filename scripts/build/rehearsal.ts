// Plays the start of a game, as if on a terminal, and saves the code that V8 has compiled for it. That loads in about
// half the time of the whole pack compiled. The build runs this with the program's folder as its working folder.
import { writeFileSync } from "node:fs";
import { COMPILED_PACK, launch } from "../../src/cli/pack.ts";

Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
process.argv.splice(2, Number.POSITIVE_INFINITY, "hangman");

const pack = launch(process.cwd());
process.on("exit", () => writeFileSync(COMPILED_PACK, pack.createCachedData()));
