import { ok, type Result, refuse } from "../engine/result.ts";
import { hasLetter } from "./letters.ts";
import { cleanText } from "./text.ts";

/** One word or phrase of a list. A missing clue or theme is "". */
export interface Entry {
  answer: string;
  clue: string;
  theme: string;
}

/** The most characters that an answer may have. */
export const MAX_ANSWER = 120;

/** An answer that someone has typed, if it can be played. */
export function parseAnswer(text: string): Result<string> {
  const answer = cleanText(text);
  if (!hasLetter(answer)) return refuse("The word needs at least one letter.");
  return [...answer].length > MAX_ANSWER ? refuse(`The word can have at most ${MAX_ANSWER} characters.`) : ok(answer);
}
