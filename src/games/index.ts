import { eightBall } from "./eightball/index.ts";
import { type Game, isGame, type Oracle } from "./game.ts";
import { hangman, shark } from "./hangman/index.ts";
import { rps } from "./rps/index.ts";
import { tictactoe } from "./tictactoe/index.ts";
import { wheel } from "./wheel/index.ts";

/** In the order of the main menu. A game that is listed here has its command, its menus and its rooms. */
export const REGISTRY: readonly (Game | Oracle)[] = [hangman, shark, wheel, tictactoe, rps, eightBall];

export const GAMES: readonly Game[] = REGISTRY.filter(isGame);

export const gameNamed = (id: string): Game | undefined => GAMES.find((game) => game.id === id);
