// One readable game each, as a screen reader would be given it. What was typed stands after "> ".
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { start } from "../support/cli.ts";

const PHRASES = "test/transcripts/phrases.csv";

const GAMES = {
  hangman: ["hangman --word lemonade", "e", "t", "m", "z", "z", "/board", "/solve lemon", "a", "/solve lemonade", "n"],
  shark: ["shark --players Ana,Bo --level hard", "ox", "o", "x", "yak", "e", "i", "o", "u", "s", "t", "n"],
  wheel: [
    `wheel --players Ana,Bo --rounds 1 --words ${PHRASES} --seed 2`,
    "1",
    "r",
    "2",
    "o",
    "1",
    "z",
    "/board",
    "3",
    "rock and roll",
    "g",
    "p",
    "d",
    "i",
    "big cat",
    "big top",
  ],
  tictactoe: ["tictactoe --level hard --seed 1", "1", "1", "2", "4", "8", "n"],
  rps: ["rps --level easy --seed 1 --rounds 4", "r", "rock", "r", "r"],
  "8ball": ["8ball --seed 1", "Will it rain?", "", "Are you sure?", "/quit"],
};

/** In colour, a prompt and nothing else is cyan, which tells when to type. */
const PROMPT = "\x1b\\[36m.*\n";

test.each(Object.entries(GAMES))("%s", async (name, [command, ...typed]) => {
  const game = start(command.split(" "), { env: { FORCE_COLOR: "1" } });
  let transcript = `$ parlor ${command}\n`;
  for (const line of typed) {
    const [shown] = await game.until(`^[\\s\\S]*?${PROMPT}`);
    transcript += `${shown}> ${line}`.trimEnd().concat("\n");
    game.type(line);
  }
  const { code } = await game.exited;
  transcript += (await game.until("^[\\s\\S]*"))[0];
  expect(code).toBe(0);
  await expect(stripVTControlCharacters(transcript)).toMatchFileSnapshot(`../transcripts/${name}.txt`);
});
