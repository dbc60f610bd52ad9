import { at } from "../engine/lists.ts";
import { ok, type Result, refuse } from "../engine/result.ts";
import type { Snapshot } from "../engine/room.ts";
import type { Move, Seat } from "../engine/rules.ts";
import type { Table } from "../engine/table.ts";
import { CURTAIN_MS, type Game, type Question, WATCHING_MS } from "../games/game.ts";
import type { Answer, Command, Note, Page } from "../page/page.ts";
import type { Prompt } from "../page/prompt.ts";
import { listed } from "../words/text.ts";
import type { App } from "./app.ts";
import { choiceOf, converse, noteOf, notHere, type Sheet, settled } from "./asking.ts";
import { Feed } from "./feed.ts";
import { showRules } from "./rules-page.ts";
import { verdictOf } from "./verdict.ts";

export interface Surroundings {
  /** Shown before the game's own status. */
  status(): string[];
  route?: string;
  /** Why the match cannot be restarted, if it cannot. */
  noRestart?: string;
}

/** When a match is over, its last page is left for the caller to show, with whatever question comes next. */
export type Ending = { kind: "left" | "restart" } | { kind: "over"; snapshot: Snapshot; sheet: Sheet };

/** Where a prompt can lead: on to the next snapshot, to the rules and back, or out of the match. */
type Exit = "next" | "rules" | "left" | "restart";

/** Shows one match, from any table, until it ends or the player leaves. */
export async function playAt(app: App, game: Game, table: Table, surroundings: Surroundings): Promise<Ending> {
  const feed = new Feed(table);
  try {
    return await new MatchScreen(app, game, table, feed, surroundings).run();
  } finally {
    feed.stop();
  }
}

class MatchScreen {
  /** Notes of moves that went by too fast to have a page of their own. */
  private unsaid: Note[] = [];
  private before: unknown;

  constructor(
    private readonly app: App,
    private readonly game: Game,
    private readonly table: Table,
    private readonly feed: Feed,
    private readonly surroundings: Surroundings,
  ) {}

  async run(): Promise<Ending> {
    let sheet: Sheet = { title: this.game.title, blocks: [] };
    for (;;) {
      const snapshot = this.feed.take();
      let exit: Exit;
      if (snapshot) {
        const [curtain, next] = this.sheetsOf(snapshot, sheet);
        sheet = next;
        if (snapshot.status.over) return { kind: "over", snapshot, sheet };
        exit = curtain
          ? await this.withRules(curtain, (page) =>
              this.idle(page, { kind: "pause", label: "Next round", ms: CURTAIN_MS }),
            )
          : "next";
        if (exit === "next") exit = await this.withRules(sheet, (page) => this.attend(snapshot, page));
      } else {
        exit = await this.withRules({ ...settled(sheet), deadline: undefined }, (page) =>
          this.idle(page, { kind: "wait", label: "One moment" }),
        );
      }
      if (exit === "left" || exit === "restart") return { kind: exit };
    }
  }

  /** The curtain on the round before, if there is one, and the page itself. */
  private sheetsOf({ view, events, status, players, msLeft }: Snapshot, last: Sheet): [Sheet | undefined, Sheet] {
    const { seats } = this.table;
    const you = seats.length === 1 ? seats[0] : undefined;
    const frame = this.game.present({
      view,
      before: this.before,
      events,
      status,
      names: players.map(({ name }) => name),
      you,
    });
    const earlier = this.unsaid.splice(0);
    this.before = view;
    const sheet: Sheet = {
      title: this.game.title,
      status: [...this.surroundings.status(), ...frame.status],
      route: this.surroundings.route,
      backLabel: "leave",
      blocks: frame.blocks,
      notes: [...earlier, ...frame.notes, ...(status.over ? [verdictOf(players, status.outcomes, you)] : [])],
      lead: frame.lead,
      sudden: status.over,
      deadline: msLeft === undefined || !this.app.ui.timed ? undefined : this.app.now() + msLeft,
    };
    if (!frame.curtain) return [undefined, sheet];
    const curtain = { ...sheet, ...frame.curtain, notes: [...earlier, ...frame.curtain.notes], sudden: true };
    return [{ ...curtain, status: last.status }, settled(sheet, frame.notes)];
  }

  /** Runs `ask`, and again each time that it is left for the rules. */
  private async withRules(sheet: Sheet, ask: (sheet: Sheet) => Promise<Exit>): Promise<Exit> {
    let exit = await ask(sheet);
    while (exit === "rules") {
      await showRules(this.app.ui, this.game, "Back to the game");
      exit = await ask(settled(sheet));
    }
    return exit;
  }

  /** Asks whoever is awaited here, or else waits for the one who is. */
  private async attend(snapshot: Snapshot, sheet: Sheet): Promise<Exit> {
    const { table, game } = this;
    const awaited = snapshot.status.over ? [] : snapshot.status.awaited;
    const seat = awaited.find((other) => table.seats.includes(other));
    const isTimeUp = snapshot.msLeft !== undefined && snapshot.msLeft <= 0;
    const ms = game.pauseMs || (table.seats.length === 0 ? WATCHING_MS : 0);
    if (this.feed.hasNews || (table.proceed && (isTimeUp || (seat === undefined && ms === 0)))) {
      this.unsaid = sheet.notes ?? [];
    } else if (seat !== undefined) {
      return this.takeTurn(snapshot, seat, sheet, game.question(snapshot.view, seat, table.seats.length > 1));
    } else {
      const names = listed(awaited.map((other) => at(snapshot.players, other).name));
      const prompt: Prompt = table.proceed
        ? { kind: "pause", label: `${names} to play`, ms }
        : { kind: "wait", label: `Waiting for ${names}` };
      const exit = await this.idle(sheet, prompt);
      if (exit !== "next") return exit;
    }
    if (!this.feed.hasNews) await table.proceed?.();
    return "next";
  }

  private page(sheet: Sheet, prompt: Prompt, commands: Command[] = []): Page {
    return {
      ...sheet,
      prompt,
      commands: [...commands, "rules", ...(this.surroundings.noRestart ? [] : ["restart" as const])],
    };
  }

  private obey(command: Command): Result<Exit> {
    if (command === "back") return ok("left");
    if (command === "restart" && this.surroundings.noRestart) return refuse(this.surroundings.noRestart);
    return command === "rules" || command === "restart" ? ok(command) : notHere(command);
  }

  private idle(sheet: Sheet, prompt: Prompt): Promise<Exit> {
    const react = (answer: Answer): Result<Exit> => {
      if (answer.kind === "command") return this.obey(answer.command);
      return answer.kind === "input" && prompt.kind === "wait" ? refuse("It is not your turn yet.") : ok("next");
    };
    return converse(this.app.ui, this.page(sheet, prompt), react, this.feed.signal);
  }

  /** Asks `question`, and any that it leads on to, until a move is made. */
  private async takeTurn(snapshot: Snapshot, seat: Seat, sheet: Sheet, question: Question): Promise<Exit> {
    const { prompt, action, follow = {} } = question;
    const move = async (made: Move): Promise<Result<Exit>> => {
      const result = await this.table.play(at(snapshot.turns, seat), { seat, ...made });
      if (!result.ok && !this.feed.hasNews) return result;
      if (!result.ok) this.unsaid.push(noteOf(result));
      return ok("next");
    };
    const react = async (answer: Answer): Promise<Result<Exit | Question>> => {
      if (answer.kind === "elapsed") {
        if (!this.feed.hasNews) await this.table.proceed?.();
        return ok("next");
      }
      if (answer.kind === "input") {
        const text = prompt.kind === "menu" ? choiceOf(prompt, answer.text) : ok(answer.text);
        if (!text.ok) return text;
        const next = prompt.kind === "menu" ? follow[text.value] : undefined;
        return next ? ok(next) : move({ action, text: text.value });
      }
      const { command, text } = answer;
      if (command === "hint" && question.hint !== undefined) return move({ action: "hint", text });
      if (command === "solve" && follow.solve)
        return text ? move({ action: follow.solve.action, text }) : ok(follow.solve);
      return this.obey(command);
    };

    const commands: Command[] = [
      ...(follow.solve && prompt.kind === "letter" ? ["solve" as const] : []),
      ...(question.hint ? ["hint" as const] : []),
    ];
    const name = at(snapshot.players, seat).name;
    const asked =
      this.table.seats.length > 1 && "label" in prompt
        ? { ...prompt, label: `${name}'s turn. ${prompt.label}` }
        : prompt;
    for (let shown = sheet; ; shown = settled(sheet)) {
      const reply = await converse(this.app.ui, this.page(shown, asked, commands), react, this.feed.signal);
      if (typeof reply === "string") return reply;
      const exit = await this.takeTurn(snapshot, seat, { ...settled(sheet), backLabel: "cancel" }, reply);
      if (exit !== "left") return exit;
    }
  }
}
