import type { Listing } from "../games/game.ts";
import type { Sheet } from "./asking.ts";

export const rulesSheet = ({ title, howToPlay }: Listing): Sheet => ({
  title: `${title}: rules`,
  blocks: [{ kind: "text", paragraphs: howToPlay }],
});
