import { seeded } from "./random.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { Bot, Move, Rules, Seat, Status, Viewer } from "./rules.ts";

export interface Player {
  name: string;
  computer: boolean;
}

/** Each option's name, as in its flag, with its value. */
export type Settings = Readonly<Record<string, string>>;

/** What is fixed before the first move. With its log of moves, it is the whole truth of a game. */
export interface Match {
  id: string;
  game: string;
  settings: Settings;
  players: Player[];
  /** Secret: it foretells every spin. */
  seed: string;
  deal: unknown;
}

export interface Played extends Move {
  seat: Seat;
}

/** What one viewer may know of a match at one moment. */
export interface Snapshot<View = unknown, Event = unknown> {
  view: View;
  status: Status;
  /** What the last move did. */
  events: Event[];
  /** How many moves each seat has made. A move quotes its seat's count, so one that is sent twice is made once. */
  turns: number[];
  players: Player[];
  /** What is left on the clock, if one is running. */
  msLeft?: number;
}

/** One match over its log. A room never changes: a move gives the next room, to be kept once the move is stored. */
export class Room {
  private constructor(
    readonly rules: Rules,
    readonly match: Match,
    private readonly state: unknown,
    readonly log: readonly Played[],
    private readonly events: unknown[],
  ) {}

  /** Replays `log` up to its first illegal move, if it has one. */
  static open(rules: Rules, match: Match, log: readonly Played[] = []): Room {
    let room = new Room(rules, match, rules.start(match.deal, match.players.length), [], []);
    for (const played of log) {
      const next = room.play(played);
      if (!next.ok) break;
      room = next.value;
    }
    return room;
  }

  get status(): Status {
    return this.rules.status(this.state);
  }

  /** The computer that is to move. People go first when both are awaited. */
  get awaitedComputer(): Seat | undefined {
    const { status } = this;
    if (status.over || status.awaited.some((seat) => !this.match.players[seat]?.computer)) return undefined;
    return status.awaited[0];
  }

  turnOf(seat: Seat): number {
    return this.log.filter((played) => played.seat === seat).length;
  }

  play({ seat, action, text }: Played, turn = this.turnOf(seat)): Result<Room> {
    const { rules, match, log, status } = this;
    if (turn !== this.turnOf(seat)) return refuse("The game has moved on since that move was made.", "stale");
    if (status.over) return refuse("This game is over.", "stale");
    if (!status.awaited.includes(seat)) return refuse("It is not your turn.");
    const step = rules.apply(this.state, seat, { action, text }, seeded(match.seed, "move", log.length));
    if (!step.ok) return step;
    return ok(new Room(rules, match, step.value.state, [...log, { seat, action, text }], step.value.events));
  }

  /** The move that `bot` makes in `seat`. Its chance is apart from the wheel's, and tells it nothing of that. */
  consult(bot: Bot, seat: Seat): Played {
    const random = seeded(this.match.seed, "bot", seat, this.turnOf(seat));
    return { seat, ...bot(this.rules.view(this.state, seat), random) };
  }

  snapshot(viewer: Viewer): Snapshot {
    const { players } = this.match;
    const turns = players.map((_, seat) => this.turnOf(seat));
    return { view: this.rules.view(this.state, viewer), status: this.status, events: this.events, turns, players };
  }
}
