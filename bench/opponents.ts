// npm run bench:opponents -- FILE...: how strong the computer players are. Each file is known by its name.
import { existsSync } from "node:fs";
import { benchHangman } from "./opponents/hangman.ts";
import { benchRps } from "./opponents/rps.ts";
import { benchWheel } from "./opponents/wheel.ts";

const DICTIONARY = "/usr/share/dict/web2";

const paths = process.argv.slice(2);
const given = (pattern: RegExp): string | undefined => paths.find((path) => pattern.test(path));
const [words, puzzles, throws] = [given(/\.csv$/), given(/\.tsv$/), given(/\.txt$/)];
const dictionary = given(/web2$/) ?? DICTIONARY;

const missing = [...paths, ...(words ? [dictionary] : [])].find((path) => !existsSync(path));
if (missing || !(words || puzzles || throws)) {
  console.error(missing ? `There is no file ${missing}.` : "Give at least one sample.");
  console.error("Usage: npm run bench:opponents -- [WORDS.csv [web2]] [PUZZLES.tsv] [THROWS.txt]");
  console.error(`web2 defaults to ${DICTIONARY}, from Debian's miscfiles.`);
  process.exit(2);
}

if (words) await benchHangman(words, dictionary);
if (puzzles) await benchWheel(puzzles);
if (throws) benchRps(throws);
