/** One word or phrase of a list. A missing clue or theme is "". */
export interface Entry {
  answer: string;
  clue: string;
  theme: string;
}

/** The most characters that an answer may have. */
export const MAX_ANSWER = 120;
