import type { VNode } from "preact";
import type { TileFace, Tiles } from "../../../page/blocks.ts";

/** A longer word breaks across lines, rather than shrink until it cannot be read. */
const LONGEST_UNBROKEN = 16;
/** A long answer takes the shape of a paragraph that has about this many times more columns than lines. */
const PARAGRAPH_SHAPE = 7;

const isSpace = ({ state, text }: TileFace): boolean => state === "fixed" && text.trim() === "";

const reading = (tiles: TileFace[]): string =>
  tiles.map((tile) => (tile.state === "blank" ? "blank" : isSpace(tile) ? "space" : tile.text)).join(", ");

/** The indexes of the tiles of each word. */
function wordsOf(tiles: TileFace[]): number[][] {
  const words: number[][] = [[]];
  tiles.forEach((tile, index) => {
    if (isSpace(tile)) words.push([]);
    else words.at(-1)?.push(index);
  });
  return words.filter((word) => word.length > 0);
}

/** Tiles turn one after another: `--order` is this one's place among those that are turning. */
function Tile({ tiles, index }: { tiles: TileFace[]; index: number | null }): VNode {
  const tile = index === null ? undefined : tiles[index];
  if (index === null || !tile) return <span class="tile empty" />;
  const turning = tiles.filter(({ state }) => state === tile.state);
  return (
    <span class={`tile ${tile.state}`} style={{ "--order": turning.indexOf(tile), "--of": turning.length }}>
      {tile.text}
    </span>
  );
}

export function Word({ tiles, caption }: Tiles): VNode {
  const words = wordsOf(tiles);
  const longest = Math.min(LONGEST_UNBROKEN, Math.max(...words.map((word) => word.length)));
  const columns = Math.max(longest, Math.min(tiles.length, Math.ceil(Math.sqrt(tiles.length * PARAGRAPH_SHAPE))));
  return (
    <div class="answer">
      <div class="tiles" role="img" aria-label={reading(tiles)} style={{ "--columns": columns }}>
        {words.map((word) => (
          <span key={word[0]} class="word">
            {word.map((index) => (
              <Tile key={index} tiles={tiles} index={index} />
            ))}
          </span>
        ))}
      </div>
      {caption && <p class="caption">{caption}</p>}
    </div>
  );
}

export function Board({ tiles, caption, board }: Tiles & Required<Pick<Tiles, "board">>): VNode {
  const size = { "--columns": Math.max(...board.map((row) => row.length)), "--rows": board.length };
  return (
    <div class="board" style={size}>
      <div class="wall">
        <div class="tiles" role="img" aria-label={reading(tiles)}>
          {board.map((row, y) => (
            <span key={y} class="row">
              {row.map((index, x) => (
                <Tile key={x} tiles={tiles} index={index} />
              ))}
            </span>
          ))}
        </div>
      </div>
      {caption && <p class="caption">{caption}</p>}
    </div>
  );
}
