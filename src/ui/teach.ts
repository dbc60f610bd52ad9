// A teacher's path, from a list to a class link, and a pupil's, from the link to a game.
import { hash } from "../engine/random.ts";
import { ok, type Result, refuse } from "../engine/result.ts";
import type { Settings } from "../engine/room.ts";
import type { Game } from "../games/game.ts";
import { GAMES, gameNamed } from "../games/index.ts";
import { note } from "../page/page.ts";
import { numbered } from "../page/prompt.ts";
import type { App } from "./app.ts";
import { BACK, choose, noteOf } from "./asking.ts";
import { classLink, linkBlock, linkCautions, readClassLink } from "./class-link.ts";
import { lastUnfinished } from "./local-match.ts";
import { askOption, shownValue } from "./option.ts";
import { chooseList } from "./own-words.ts";
import { loadList } from "./setup.ts";
import { playSitting, resumeSitting } from "./sitting.ts";

/** Shows the link for the list that `settings` name. Its look, level and mode can be changed there, and the link follows. */
export async function showClassLink(app: App, game: Game, given: Settings): Promise<Settings> {
  const list = await loadList(app, given);
  const options = game.options.filter((option) => ["level", "look", "mode"].includes(option.name));
  for (let settings = given; ; ) {
    const link = list.ok ? classLink(app.browser?.site ?? "", game, settings, list.value) : list;
    const sheet = {
      title: `${game.title}: class link`,
      blocks: link.ok ? [linkBlock(link.value)] : [],
      notes: link.ok ? linkCautions(link.value).map((text) => note("repeat", text)) : [noteOf(link)],
    };
    const choices = options.map((option) => ({
      id: option.name,
      label: option.label,
      detail: shownValue(option, settings),
    }));
    const id = await choose(app.ui, sheet, {
      label: "Change what the link deals",
      choices: numbered([...choices, { ...BACK, label: "Done" }]),
    });
    const option = options.find(({ name }) => name === id);
    if (!option) return settings;
    settings = await askOption(app, game.title, option, settings);
  }
}

/** A list, the game to play it in, and its link. Undefined if the teacher goes back. */
export async function prepareLesson(
  app: App,
  settingsOf: (game: Game) => Settings,
): Promise<{ game: Game; settings: Settings } | undefined> {
  const list = await chooseList(app, {});
  if (!list) return undefined;
  const choices = GAMES.filter((game) => game.words).map((game) => ({
    id: game.id,
    label: game.title,
    detail: game.tagline,
    picture: game.cover({}),
  }));
  const game = gameNamed(
    (await choose(
      app.ui,
      { title: "Your own words", blocks: [] },
      { label: "Play it in which game?", choices: numbered([...choices, BACK]) },
    )) ?? "",
  );
  return game && { game, settings: await showClassLink(app, game, { ...settingsOf(game), players: "", ...list }) };
}

/** Plays the list in a class link, going on with its unfinished game if there is one. Gives the game, for its menu. */
export async function attendClass(app: App, payload: string): Promise<Result<Game>> {
  const lesson = readClassLink(payload);
  if (!lesson.ok) return lesson;
  const game = gameNamed(lesson.value.game);
  if (!game?.words) return refuse("This class link is for a game that this site does not have. Ask for one made here.");
  const words = `Class list ${hash(payload).toString(36)}`;
  const settings = { ...lesson.value.settings, words };
  app.classList = {
    name: words,
    list: { ...lesson.value.list, skipped: [], warnings: [], format: "link", encoding: "utf-8", columns: "" },
  };
  app.chosen.set(game.id, settings);

  const occasion = { route: `class/${payload}` };
  const unfinished = lastUnfinished(app, ({ room }) => room.match.settings.words === words);
  const played = await (unfinished
    ? resumeSitting(app, unfinished, occasion)
    : playSitting(app, game, settings, occasion));
  return played.ok ? ok(game) : played;
}
