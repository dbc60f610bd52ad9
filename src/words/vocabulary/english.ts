import packed from "../../generated/vocabulary.ts";
import { type Lexicon, lexiconOf } from "./lexicon.ts";
import { unpack } from "./packing.ts";

let lexicon: Lexicon | undefined;

/** Unpacked once, for all the computer players. */
export function english(): Lexicon {
  lexicon ??= lexiconOf(unpack(packed));
  return lexicon;
}
