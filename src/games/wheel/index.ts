import { builtInPhrases, builtInSentences } from "../../words/builtin.ts";
import type { Game } from "../game.ts";
import { levelOption, WORD_OPTIONS } from "../options.ts";
import { deal, modeOf } from "./deal.ts";
import { present } from "./present.ts";
import { question } from "./question.ts";
import { rules } from "./rules.ts";
import { wheelScene } from "./scenes.ts";
import type { Deal, Event, State, View } from "./types.ts";
import { wedgesOf } from "./wedges.ts";

/** A show is dealt whole before it starts. */
const LONGEST_SHOW = 100;

export const wheel: Game<Deal, State, View, Event> = {
  id: "wheel",
  title: "Wheel of Fortune",
  tagline: "Spin, buy a vowel, solve the phrase",
  howToPlay: [
    "Find the phrase on the board. To solve, type all of it or only the blanks.",
    "In a show, spin and call a consonant: it pays the wedge for each place. A vowel costs $250. A hit keeps the turn, and a miss passes it. Bankrupt takes this round's money. Only the solver banks, at least $1,000.",
    "After three rounds the leader plays for $25,000, with R S T L N E, three more consonants and a vowel.",
    "In casual, guess any letter: a hit spins for money or a prize, and nobody can lose. Competitive is the same, but three wrong guesses put you out.",
  ],
  cover: () => wheelScene({ wedges: wedgesOf(0, false), from: null, to: 0 }),
  options: [
    {
      name: "mode",
      label: "Mode",
      help: "the kind of game",
      argument: "mode",
      choices: {
        show: "three rounds and a bonus",
        casual: "guess freely: nobody can lose",
        competitive: "three wrong and you are out",
      },
    },
    levelOption({ easy: "computers play for fun", normal: "computers play well", hard: "computers play to win" }),
    {
      name: "source",
      label: "Puzzles",
      help: "where built-in puzzles come from",
      argument: "source",
      choices: { phrases: "familiar phrases", sentences: "made-up sentences on a theme" },
    },
    {
      name: "bonus",
      label: "Bonus round",
      help: "what limits the bonus round",
      argument: "limit",
      choices: { clock: "30 seconds", tries: "three tries, no clock" },
    },
    ...WORD_OPTIONS,
  ],
  mainOption: "players",
  seats: { min: 1, max: 6 },
  opponents: (settings) => (modeOf(settings) === "show" ? 2 : 0),
  words: (settings) => (settings.source === "sentences" ? builtInSentences() : builtInPhrases()),
  objection: (settings) =>
    modeOf(settings) === "show" && Number(settings.rounds) > LONGEST_SHOW
      ? `A show can have at most ${LONGEST_SHOW} rounds.`
      : undefined,
  hasRounds: (settings) => modeOf(settings) === "show",
  deal,
  rules,
  bot: async (level) => (await import("./bot.ts")).createBot(level),
  pauseMs: 1500,
  present,
  question,
  recap: (view) => view.finished.map(({ entry, solver }) => ({ answer: entry.answer, found: solver !== null })),
};
