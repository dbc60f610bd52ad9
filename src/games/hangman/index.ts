import type { Game } from "../game.ts";
import { levelOption, type Option, WORD_OPTIONS } from "../options.ts";
import { deal, lookOf, wordsFor } from "./deal.ts";
import { present, question } from "./present.ts";
import { rules } from "./rules.ts";
import { perilScene } from "./scenes.ts";
import type { Deal, Event, State, View } from "./types.ts";

const LEVEL = levelOption({
  easy: "short words, 10 chances, clue shown",
  normal: "any word, 8 chances, a clue to buy",
  hard: "long words, 6 chances, no clue",
  evil: "the word dodges your guesses, 10 chances",
});

const LOOK: Option = {
  name: "look",
  label: "Look",
  help: "the picture",
  argument: "look",
  choices: { gallows: "the classic drawing", shark: "a fin closes on a swimmer", balloons: "gentle, for classrooms" },
};

const HOW_TO_PLAY = [
  "A right letter shows all its places and costs nothing. A wrong one costs a chance. A repeat is free.",
  "Know the word? Solve it in one go. A wrong solve costs a chance.",
  "Easy shows the clue. At normal a hint buys it for a chance. Hard has none, and an evil word changes to dodge you, but never lies.",
  "With several players, each sets a word for the others. Whoever completes it scores, or else the setter does.",
];

export const hangman: Game<Deal, State, View, Event> = {
  id: "hangman",
  title: "Hangman",
  tagline: "Find the word before the drawing is done",
  howToPlay: ["Guess the hidden word, one letter at a time, before the gallows is complete.", ...HOW_TO_PLAY],
  cover: (settings) => perilScene(lookOf(settings), { used: 5, chances: 8, ending: "none" }, false),
  options: [LEVEL, LOOK, ...WORD_OPTIONS],
  mainOption: "level",
  seats: { min: 1, max: 6 },
  opponents: () => 0,
  words: wordsFor,
  objection: ({ level, word }) =>
    level === "evil" && word
      ? "The evil level needs a list to dodge through, so it cannot play one given word. Leave the word out, or choose another level."
      : undefined,
  deal,
  rules,
  bot: async (level) => (await import("./computer.ts")).createComputer(level),
  pauseMs: 1100,
  present,
  question,
  recap: (view) => view.finished.map(({ entry, finder }) => ({ answer: entry.answer, found: finder !== null })),
  encore: (match, view) =>
    match.players.length === 1 && !match.players[0]?.computer
      ? { label: "Computer's try", tell: async () => (await import("./computer.ts")).secondOpinion(match, view) }
      : undefined,
};

const AT_SEA = { look: "shark" };

export const shark: Game<Deal, State, View, Event> = {
  ...hangman,
  id: "shark",
  scoredAs: hangman.id,
  title: "Shark Fin",
  tagline: "Something is in the water, so spell well",
  howToPlay: ["Guess the hidden word, one letter at a time, before the fin reaches the swimmer.", ...HOW_TO_PLAY],
  cover: () => hangman.cover(AT_SEA),
  options: [LEVEL, ...WORD_OPTIONS],
  deal: (dealer) => deal({ ...dealer, settings: { ...dealer.settings, ...AT_SEA } }),
};
