// One match after another, for as long as the player says yes.
import { done, type Result } from "../engine/result.ts";
import type { Match, Player, Settings } from "../engine/room.ts";
import { dealMatch, matchesIn } from "../games/dealing.ts";
import type { Game } from "../games/game.ts";
import { headCount, playersOf } from "../games/players.ts";
import { note } from "../page/page.ts";
import type { Choice, Prompt } from "../page/prompt.ts";
import type { App } from "./app.ts";
import { choose, type Sheet, settled } from "./asking.ts";
import { Drill } from "./drill.ts";
import { type LocalMatch, newMatch, playLocally } from "./local-match.ts";
import type { Ending } from "./match.ts";
import { askSeats } from "./names.ts";
import { prepare, type Setup } from "./setup.ts";

type Over = Extract<Ending, { kind: "over" }>;

export const YES: Choice = { id: "again", key: "1", aliases: ["y", "yes"], label: "Yes" };
export const NO: Choice = { id: "back", key: "2", aliases: ["n", "no"], label: "No" };

/** The id of the way in which to play again, or undefined for no. */
async function askAgain(
  app: App,
  game: Game,
  match: Match,
  { sheet, snapshot }: Over,
  ways = [YES],
): Promise<string | undefined> {
  const encore = game.encore?.(match, snapshot.view);
  const [yes = YES, ...others] = ways;
  const menu = { label: "Play again?", choices: [yes, NO, ...others], inline: true };
  const extra = encore ? [{ id: "encore", key: "c", label: encore.label }] : [];
  const id = await choose(app.ui, sheet, { ...menu, choices: [...menu.choices, ...extra] });
  if (id !== "encore" || !encore) return id;
  return choose(app.ui, settled(sheet, [note("plain", await encore.tell())]), menu);
}

/** Between rounds that were asked for in advance. Returns false if the player leaves. */
export async function pauseOn(app: App, sheet: Sheet): Promise<boolean> {
  const answer = await app.ui.ask({ ...sheet, prompt: { kind: "pause", label: "Next round" } });
  return answer.kind !== "command" || answer.command !== "back";
}

export interface Occasion {
  /** Whether the program exits when the sitting ends. */
  isDirect?: boolean;
  /** An address to stay at, in place of each match's own. */
  route?: string;
}

export const lastPrompt = ({ isDirect }: Occasion): Prompt =>
  isDirect ? { kind: "end" } : { kind: "pause", label: "Back to the menu" };

async function playMatches(
  app: App,
  game: Game,
  setup: Setup,
  players: Player[],
  occasion: Occasion,
  earlier?: unknown,
): Promise<void> {
  const { settings } = setup;
  const drill = new Drill(setup.deck);
  const timed = players.map((player) => app.ui.timed && !player.computer);
  let matchesLeft = matchesIn(game, settings);
  let previous = earlier;

  for (let dealt = 0; ; dealt++) {
    const seed = settings.seed ? `${settings.seed}\n${dealt}` : app.entropy();
    const match = dealMatch(game, app.entropy(), seed, { settings, players, timed, deck: drill.deck, previous });
    const ending = await playLocally(app, newMatch(app, game, match), occasion.route ? { route: occasion.route } : {});
    if (ending.kind === "left") return;
    if (ending.kind !== "over") {
      app.ui.say(note("plain", "Restarted: this is a new game."));
      continue;
    }
    previous = ending.snapshot.view;
    const offer = drill.after(game.recap?.(previous) ?? []);
    if (--matchesLeft === 0) {
      await app.ui.ask({ ...ending.sheet, prompt: lastPrompt(occasion) });
      return;
    }
    if (settings.rounds) {
      if (await pauseOn(app, ending.sheet)) continue;
      return;
    }
    const sheet = { ...ending.sheet, notes: [...(ending.sheet.notes ?? []), ...offer.notes] };
    const way = await askAgain(app, game, match, { ...ending, sheet }, offer.ways(YES));
    if (way === undefined) return;
    drill.choose(way);
  }
}

/** Plays `game` at this keyboard. Refuses settings, or a list, that cannot be played. */
export async function playSitting(app: App, game: Game, given: Settings, occasion: Occasion = {}): Promise<Result> {
  const setup = await prepare(app, game, given);
  if (!setup.ok) return setup;
  const { settings } = setup.value;
  const count = headCount(settings.players ?? "");
  const players = count === undefined ? (settings.players ?? "") : await askSeats(app, game.title, count);
  if (players !== undefined)
    await playMatches(app, game, setup.value, playersOf(game, { ...settings, players }, app.name), occasion);
  return done;
}

/** Finishes a saved match. Its list is read again only if the player goes on to another. */
export async function resumeSitting(app: App, local: LocalMatch, occasion: Occasion = {}): Promise<Result> {
  const {
    game,
    room: { match },
  } = local;
  const ending = await playLocally(app, local, occasion.route ? { route: occasion.route } : {});
  if (ending.kind === "left" || (ending.kind === "over" && !(await askAgain(app, game, match, ending)))) return done;
  const setup = await prepare(app, game, { ...match.settings, word: "", seed: "", rounds: "" });
  if (!setup.ok) return setup;
  await playMatches(
    app,
    game,
    setup.value,
    match.players,
    occasion,
    ending.kind === "over" ? ending.snapshot.view : undefined,
  );
  return done;
}
