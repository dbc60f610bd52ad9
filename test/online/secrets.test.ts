import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { seeded } from "../../src/engine/random.ts";
import { GAMES } from "../../src/games/index.ts";
import { listOf } from "./support/client.ts";
import { test } from "./support/world.ts";

const ANSWERS = ["marmalade", "trombone", "giraffe", "lighthouse"];

/** Plays its seat as the computer would, from what it is sent. */
async function playOut(client, game) {
  const bot = await game.bot("normal");
  for (;;) {
    const { match } = await client.until(({ match }) => {
      const status = match?.snapshot.status;
      return status?.over || status?.awaited.includes(match.seat);
    });
    if (match.snapshot.status.over) return;
    const { action, text } = bot(match.snapshot.view, seeded(match.seat, ...match.snapshot.turns));
    await client.play(action, text);
  }
}

/** The frames that came before the one in which the rules gave `answer` away. */
function framesBefore(answer, { frames }, game) {
  const reveals = (frame) => {
    const views = JSON.parse(/^\d+(\[.*)/s.exec(frame)?.[1] ?? "[]").flat();
    return views.some(
      ({ match }) => match?.snapshot && game.recap(match.snapshot.view).some((word) => word.answer === answer),
    );
  };
  const index = frames.findIndex(reveals);
  return (index < 0 ? frames : frames.slice(0, index)).join("\n").toLowerCase();
}

describe.concurrent("no frame holds a secret before its time", () => {
  test.for(GAMES)("in a whole game of $title", async (game, { world }) => {
    const server = await world.server();
    const settings = { seed: "open sesame", players: "2", rounds: "2" };
    const { ana, bo, code } = await world.pair([server], game.id, settings, game.words && listOf(...ANSWERS));
    const watcher = world.client(server, "Cy");
    await watcher.join(code);
    const everyone = [ana, bo, watcher];
    await Promise.all(everyone.map((client) => playOut(client, game)));

    const stored = readFileSync(join(server.home, "rooms", `${code}.jsonl`), "utf8");
    expect(stored).toContain("open sesame");
    for (const client of everyone) {
      const others = everyone.filter((other) => other !== client).map(({ token }) => token);
      for (const secret of ["open sesame", ...others]) expect(client.frames.join()).not.toContain(secret);
      expect(stored + server.output.stdout).not.toContain(client.token);
      if (!game.words) continue;
      for (const answer of ANSWERS) expect(framesBefore(answer, client, game)).not.toContain(answer);
      expect(ANSWERS.some((answer) => client.frames.join().includes(answer))).toBe(true);
    }
  });

  /** All that Bo and a watcher are sent in a room, but for its code and their tokens. */
  async function seenByOthers(world, server, game, settings, moves) {
    const { ana, bo, code } = await world.pair([server], game, { players: "2", ...settings });
    const watcher = world.client(server, "Cy");
    await watcher.join(code);
    for (const [action, text] of moves) await ana.play(action, text);
    await Promise.all([bo, watcher].map((client) => client.moves(moves.length)));
    return JSON.stringify([bo.views, watcher.views]).replaceAll(code, "");
  }

  test.for([
    ["a hidden throw", "rps", (secret) => [{}, [["throw", secret]]], ["rock", "paper"]],
    ["a word that is typed", "hangman", (secret) => [{}, [["set", secret]]], ["plum", "kiwi"]],
    ["a given word", "hangman", (word) => [{ word }, [["guess", "z"]]], ["plum", "kiwi"]],
    ["a given phrase", "wheel", (word) => [{ word }, [["solve", "no"]]], ["ripe plum", "sour kiwi"]],
    ["a seed", "tictactoe", (seed) => [{ seed }, [["mark", "1"]]], ["one", "two"]],
  ])("others are sent the very same, whatever %s is", async ([, game, play, secrets], { world }) => {
    const server = await world.server();
    const [first, second] = await Promise.all(secrets.map((one) => seenByOthers(world, server, game, ...play(one))));
    expect(first).toBe(second);
  });
});
