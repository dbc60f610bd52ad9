import type { Level } from "../../engine/level.ts";
import type { Bot } from "../../engine/rules.ts";
import { english } from "../../words/vocabulary/english.ts";
import { readBoard } from "../../words/vocabulary/reading.ts";
import { choose, SKILLS } from "../../words/vocabulary/skill.ts";
import type { View } from "./types.ts";

/** Alone, a letter is never worse than a solve: it risks the same chance and tells more. So a solve is a flourish. */
const SURE_ALONE = 0.99;
/** Against other guessers, one more letter may hand the word to the next of them. */
const SURE_IN_A_RACE = 0.6;

const isRace = ({ players, setter }: View): boolean => players.length - (setter === null ? 0 : 1) > 1;

/** Guesses from the board alone. It does not read the theme or the clue. */
export function createBot(level: Level): Bot<View> {
  const lexicon = english();
  const skill = SKILLS[level];
  return (view, random) => {
    const open = view.alphabet.filter((letter) => !view.guessed.includes(letter));
    const { odds, solution } = readBoard({ ...view, open }, lexicon, skill);
    if (solution && solution.chance >= (isRace(view) ? SURE_IN_A_RACE : SURE_ALONE)) {
      return { action: "solve", text: solution.text };
    }
    return { action: "guess", text: choose(odds, ({ chance }) => chance, skill, random).letter };
  };
}
