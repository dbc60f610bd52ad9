import type { Seat, Status } from "../engine/rules.ts";
import type { Standing } from "../page/blocks.ts";

export function standingState(status: Status, seat: Seat): Standing["state"] {
  if (status.over) return status.outcomes[seat]?.result === "win" ? "winner" : "waiting";
  return status.awaited.includes(seat) ? "turn" : "waiting";
}
