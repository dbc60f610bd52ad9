import { expect, test } from "vitest";
import { scratch } from "../support/built.ts";
import { run, start } from "../support/cli.ts";

const play = async (command, lines = [], options = {}) => (await run(command.split(" "), lines, options)).stdout;

test("the board after e, t, m and z", async () => {
  const stdout = await play("hangman --plain --word lemonade", [..."etmz"]);
  expect(stdout.endsWith("\n_ e m _ _ _ _ e\nGuessed: t, z\nChances: 6\nEnter guess:\n")).toBe(true);
  expect(stdout).toContain("Yes: e is letter 2 and 8.");
  expect(stdout).not.toContain("\x1b");
});

test.each([
  ["hangmn", /Did you mean hangman\?/],
  ["hangman --levl easy", /Did you mean --level\?/],
  ["hangman --level esy", /Did you mean easy\?/],
  ["hangman --theme anmals", /Did you mean Animals\?/],
  ["hangman --level evil --word ox", /needs a list/],
  ["hangman --word 123", /at least one letter/],
  ["hangman --rounds 0", /whole number/],
  ["hangman --lang !", /short tag/],
  ["hangman --words -", /standard input/],
  ["wheel --rounds 101", /at most 100 rounds/],
  ["hangman extra", /too many arguments/],
  [`hangman --name ${"x".repeat(25)}`, /at most 24/],
  ["wheel --level evil", /easy, normal or hard/],
  ["wheel --players 7", /1 to 6 players/],
  ["tictactoe --players Ana", /for 2 players/],
  ["8ball --level easy", /unknown option/],
  ["daily --date 2027-02-30", /real day/],
  ["scores hangmn", /Did you mean hangman\?/],
  ["scores --csv --json", /cannot be used with/],
  ["words --link https://example.org/", /needs a list/],
])("%s is wrong usage", async (command, message) => {
  expect(await run(command.split(" "))).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("--help leads with examples, and --version gives the version", async () => {
  expect(await run(["--help"])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Examples:/) });
  expect(await play("wheel --help")).toMatch(/^Examples:[\s\S]*--mode[\s\S]*--plain/);
  expect(await play("--version")).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each(["--plain", "hangman", "wheel", "tictactoe", "rps", "8ball", "daily", "resume", "wheel --players 2"])(
  "%s exits with 0 at the end of input",
  async (command) => {
    expect(await run(command.split(" "))).toMatchObject({ code: 0, stderr: "" });
  },
);

test("a closed pipe ends even a game between computers, quietly", async () => {
  const game = start(["rps", "--players", "computer,computer", "--level", "easy", "--rounds", "10000"]);
  await game.until("Rock Paper");
  game.child.stdout.destroy();
  expect(await game.exited).toMatchObject({ code: 0, stderr: "" });
});

test("Ctrl+C exits with 130", async () => {
  const game = start(["hangman"]);
  await game.until("Enter guess");
  game.child.kill("SIGINT");
  expect((await game.exited).code).toBe(130);
});

test("the same seed and moves give the same game, whatever has been played before", async () => {
  const home = scratch();
  const [first, second] = [
    await play("wheel --seed x", ["1", "t"], { home }),
    await play("wheel --seed x", ["1", "t"], { home }),
  ];
  expect(second).toBe(first);
  expect(await play("wheel --seed y", ["1", "t"], { home })).not.toBe(first);
});

test("after a given word, playing again draws from the list, and leaving still works", async () => {
  const { stdout, code } = await run(["hangman", "--word", "ox"], ["o", "x", "y", "/quit", "never read"]);
  expect(stdout).toMatch(/You win[\s\S]*Play again\?[\s\S]*\nTheme: .*\n_ _ _ _[\s\S]*Enter guess:\n$/);
  expect(code).toBe(0);
});

test("--rounds plays that many, then exits without asking", async () => {
  const stdout = await play("hangman --players computer --rounds 3");
  expect(stdout.match(/^Computer (wins|loses)/gm)).toHaveLength(3);
  expect(stdout).not.toContain("Play again?");
});

test.each([
  ["easy", /^(_ ){3,5}_$/m],
  ["hard", /^(_ ){7,}_$/m],
])("built-in words at %s", async (level, board) => {
  const boards = (await play(`hangman --level ${level}`, new Array(30).fill("/restart"))).match(/^_.*/gm);
  expect(boards.length).toBeGreaterThan(5);
  for (const line of boards) expect(line).toMatch(board);
});

test("the rules can be read in mid-game at no cost", async () => {
  expect(await play("hangman --word ox", ["z", "/rules"])).toMatch(
    /Hangman: rules[\s\S]*\nGuessed: z\nChances: 7\nEnter guess:\n$/,
  );
});

test("several people are asked their names, and results name them", async () => {
  expect(await play("tictactoe --players 2", ["Bo", "Cy", ..."14253"])).toContain("Bo wins");
  expect(await play("tictactoe --players computer,computer --level hard")).toContain(
    "Draw between Computer 1 and Computer 2",
  );
});

test("a secret word and a hidden throw are not printed before their time", async () => {
  expect(await play("hangman --players Ana,Bo", ["zebra", "q", "/board"])).not.toContain("zebra");
  expect(await play("rps --players Ana,Bo", ["p", "/board"])).not.toMatch(/paper[.:]/);
});

test("Rock & Roll, in casual and in competitive", async () => {
  const game = async (mode, lines) => (await run(["wheel", "--mode", mode, "--word", "Rock & Roll"], lines)).stdout;
  expect(await game("casual", ["/solve no", "/solve rock roll"])).toContain("You win");
  expect(await game("casual", [..."rockl"])).toContain("You win");
  expect(await game("competitive", ["z", "z", "q"])).not.toContain("You lose");
  expect(await game("competitive", ["z", "q", "/solve no"])).toMatch(/Rock & Roll[\s\S]*You lose/);
});

test("a question gets one answer", async () => {
  expect(await run(["8ball", "Will it rain?"])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^.+\n$/) });
});

test("names and words cannot carry escape codes", async () => {
  const { stdout } = await run(["hangman", "--name", "A\x1b[2Jna", "--word", "o\x1b]0;x\x07"], ["/solve \x1b[31mno"]);
  expect([stdout.includes("\x1b"), stdout.includes("\x07")]).toEqual([false, false]);
});

test("/solve works at the prompt that a bare /solve leads to", async () => {
  expect(await play("hangman --word ox", ["/solve", "/solve ox"])).toContain("You win");
});

test("nobody sets an evil word: everyone guesses it", async () => {
  expect(await play("hangman --level evil --players Ana,Bo")).toMatch(/Chances: 10\nAna's turn. Enter guess:\n$/);
});
