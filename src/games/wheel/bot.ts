import type { Level } from "../../engine/level.ts";
import type { Random } from "../../engine/random.ts";
import { type Bot, type Move, TIME_OUT } from "../../engine/rules.ts";
import { essence } from "../../words/letters.ts";
import { english } from "../../words/vocabulary/english.ts";
import { type Odds, type Reading, readBoard } from "../../words/vocabulary/reading.ts";
import { choose, SKILLS, type Skill } from "../../words/vocabulary/skill.ts";
import { BONUS_TRIES, type View } from "./types.ts";
import { wedgesOf } from "./wedges.ts";

interface Style extends Skill {
  /** How sure it must be to solve while it could play on. */
  sure: number;
  /** How often it thinks of buying a vowel when that is safer than a spin. */
  shrewdness: number;
}

const STYLES: Record<Level, Style> = {
  easy: { ...SKILLS.easy, sure: 0.6, shrewdness: 0.4 },
  normal: { ...SKILLS.normal, sure: 0.7, shrewdness: 0.7 },
  hard: { ...SKILLS.hard, sure: 0.75, shrewdness: 1 },
};

/** What it says when it has to solve and cannot. It never makes up a word, which might be a rude one. */
const SHRUGS = ["no idea", "beats me", "I give up", "not a clue", "still no idea", "I am stumped"];
/** Keeping the turn comes first; this is the worth, beside that, of each tile that a letter turns. */
const TILE_WORTH = 0.1;

/** All that one decision is made from. */
interface Position extends Reading {
  view: View;
  style: Style;
  random: Random;
}

const isVowel = (view: View, letter: string): boolean => view.vowels.includes(letter);

/** The letters not called yet, less the vowels or the consonants once it is announced that none are left. */
const openLetters = (view: View): string[] =>
  view.alphabet.filter(
    (letter) => !view.guessed.includes(letter) && (isVowel(view, letter) ? view.vowelsLeft : view.consonantsLeft),
  );

const vowelsOf = ({ odds, view }: Position): Odds[] => odds.filter(({ letter }) => isVowel(view, letter));

const consonantsOf = ({ odds, view }: Position): Odds[] => odds.filter(({ letter }) => !isVowel(view, letter));

const bestChance = (odds: readonly Odds[]): number => Math.max(0, ...odds.map(({ chance }) => chance));

function call(action: string, odds: readonly Odds[], { style, random }: Position): Move {
  return { action, text: choose(odds, ({ chance, places }) => chance + TILE_WORTH * places, style, random).letter };
}

function solve({ solution, view: { attempts, spelling } }: Position): Move {
  const isNew = (text: string): boolean =>
    attempts.every((tried) => essence(tried, spelling) !== essence(text, spelling));
  return { action: "solve", text: solution?.text ?? SHRUGS.find(isNew) ?? `no idea, take ${attempts.length + 1}` };
}

function guessOrSolve(position: Position): Move {
  const { solution, style, odds } = position;
  return solution && solution.chance >= style.sure ? solve(position) : call("letter", odds, position);
}

function spinBuyOrSolve(position: Position): Move {
  const { view, style, solution, random } = position;
  const wedges = wedgesOf(view.round, false);
  const safeShare = wedges.filter((wedge) => wedge.amount > 0).length / wedges.length;
  const canBuy = view.vowelsLeft && (view.players[view.turn]?.money ?? 0) >= view.vowelPrice;
  // The chance that each move keeps the turn.
  const spinning = safeShare * bestChance(consonantsOf(position));
  const buying = canBuy ? bestChance(vowelsOf(position)) : 0;
  if (solution && solution.chance >= Math.min(style.sure, Math.max(spinning, buying))) return solve(position);
  if (!view.consonantsLeft) return canBuy ? call("vowel", vowelsOf(position), position) : solve(position);
  const buys = buying > spinning && random.fraction() < style.shrewdness;
  return buys ? call("vowel", vowelsOf(position), position) : { action: "spin", text: "" };
}

/** A pick that misses costs nothing, so it goes for the most tiles. */
function pickForBonus(position: Position): Move {
  const { view, style, random } = position;
  const kind = view.picksLeft.consonants > 0 ? consonantsOf(position) : vowelsOf(position);
  const free = kind.filter(({ letter }) => !view.picks.includes(letter));
  return { action: "letter", text: choose(free, ({ places }) => places, style, random).letter };
}

function decide(position: Position): Move {
  const { phase, attempts } = position.view;
  switch (phase) {
    case "choose":
      return spinBuyOrSolve(position);
    case "consonant":
      return call("letter", consonantsOf(position), position);
    case "pick":
      return pickForBonus(position);
    case "bonus":
      // Against the clock it takes no more tries than it would have without one.
      return attempts.length < BONUS_TRIES ? solve(position) : TIME_OUT;
    default:
      return guessOrSolve(position);
  }
}

/** Plays from the board alone. It does not read the theme or the clue. */
export function createBot(level: Level): Bot<View> {
  const lexicon = english();
  const style = STYLES[level];
  return (view, random) =>
    decide({ ...readBoard({ ...view, open: openLetters(view) }, lexicon, style), view, style, random });
}
