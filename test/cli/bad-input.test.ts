// Every prompt of line mode is given an empty line, a letter, a wrong number, a symbol and several characters.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/built.ts";
import { run } from "../support/cli.ts";

const list = join(scratch(), "list.txt");
writeFileSync(list, "ox\n");

const MENU = { bad: ["", "x", "77", "?", "abc"], says: /^That is not a choice\. Please enter .+/ };
const LETTER = { bad: ["", "7", "?", "?!", "ab"], says: /^Invalid input – please enter a letter$/ };
const SQUARE = { bad: ["", "x", "0", "?", "12"], says: /^Please choose a square from 1 to 9\.$/ };
const NAME = { bad: ["", "   ", "x".repeat(25)], says: /name/ };
const WORD = { bad: ["", "7", "?"], says: /at least one letter/ };
const SOLVE = { bad: ["", "?"], says: /type the answer/ };

const menu = "--name Ana --seed 1";
const show = "wheel --players Ana --seed 1 --word Banana";

// The prompt, how to get there, and what to go on with.
const PROMPTS = [
  ["What is your name?", NAME, "--seed 1", [], "Ana"],
  ["What shall we play, Ana?", MENU, menu, [], "1"],
  ...["1", "2", "3", "4", "5", "6"].map((game) => ["Choose:", MENU, menu, [game], "1"]),
  ["Ready?", MENU, menu, ["1", "1"], "1"],
  ["Level (now normal):", MENU, menu, ["1", "2"], "1"],
  ["Change which option?", MENU, menu, ["1", "3"], "2"],
  ["Look (now gallows):", MENU, menu, ["1", "3", "look"], "2"],
  ["Theme:", MENU, menu, ["1", "3", "theme"], "2"],
  ["Rounds:", { bad: ["", "x", "0", "?", "1.5"], says: /whole number|type a value/ }, menu, ["1", "3", "rounds"], "2"],
  [
    "Language:",
    { bad: ["", "x", "7", "?", "spanish"], says: /short tag|type a value/ },
    menu,
    ["1", "3", "language"],
    "es",
  ],
  [
    "Players:",
    { bad: ["", "7", "Ana,Ana", "Ana,"], says: /name|player|type a value/ },
    menu,
    ["1", "3", "players"],
    "2",
  ],
  ["File or URL of the list:", { bad: ["", "x", "7", "?"], says: /file/ }, menu, ["1", "3", "your own words"], list],
  ["Does this look right?", MENU, menu, ["1", "3", "your own words", list], "1"],
  ["How many players?", MENU, menu, ["3", "2"], "1"],
  ["Name of player 2:", { ...NAME, bad: [...NAME.bad, "Bo"] }, menu, ["3", "2", "2", "Bo"], "Cy"],
  ["Play against whom?", MENU, menu, ["4", "2"], "2"],
  ["Choose:", MENU, menu, ["8"], "0"],
  ["Enter guess:", LETTER, "hangman --word ox", ["z"], "o"],
  ["Enter guess:", LETTER, "shark --word ox", [], "o"],
  ["Enter guess:", LETTER, "daily --date 2027-01-01", [], "o"],
  ["Type the whole word:", SOLVE, "hangman --word ox", ["/solve"], "ox"],
  ["Ana's turn. Type a secret word:", WORD, "hangman --players Ana,Bo", [], "ox"],
  ["Play again?", MENU, "hangman --word ox --seed 1", ["o", "x"], "y"],
  ["Enter guess:", LETTER, "wheel --mode competitive --word ox", ["z", "q"], "j"],
  ["Your move:", MENU, show, [], "1"],
  ["Call a consonant for $850:", LETTER, show, ["1"], "n"],
  ["Buy which vowel:", LETTER, show, ["1", "n", "2"], "a"],
  ["Type the phrase, or only its blanks:", SOLVE, show, ["3"], "banana"],
  ["Choose a square for X (1-9):", SQUARE, "tictactoe --seed 1", [], "5"],
  ["Your throw:", MENU, "rps --seed 1", [], "r"],
  ["Ask a question:", { bad: ["", "  "], says: /type a question/ }, "8ball --seed 1", [], "Rain?"],
];

async function checkPrompt(prompt, { bad, says }, command, before, next) {
  const args = command.split(" ");
  const [clean, messy] = await Promise.all([run(args, [...before, next]), run(args, [...before, ...bad, next])]);
  const [expected, lines] = [clean.stdout.split("\n"), messy.stdout.split("\n")];
  // Each bad line adds a message and the prompt again; but for those, the game goes exactly as it would have.
  const added = lines.splice(
    lines.findIndex((line, index) => line !== expected[index]),
    bad.length * 2,
  );
  expect(added).toEqual(bad.flatMap(() => [expect.stringMatching(says), prompt]));
  expect([lines, messy.stderr, messy.code]).toEqual([expected, "", 0]);
}

test.each(PROMPTS)("%s (%#)", checkPrompt);

test("the letters of the bonus round", async () => {
  const pair = join(scratch(), "pair.txt");
  writeFileSync(pair, "ox\nyak\n");
  const command = `wheel --players Ana --seed 1 --rounds 1 --words ${pair}`;
  const first = (await run(command.split(" "))).stdout.includes("\n_ _\n") ? "ox" : "yak";
  await checkPrompt("Pick 3 consonants and a vowel, one at a time:", LETTER, command, [`/solve ${first}`], "b");
});
