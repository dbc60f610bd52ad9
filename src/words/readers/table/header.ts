import { at } from "../../../engine/lists.ts";
import { hasLetter } from "../../letters.ts";
import { type Row, share, wordCount } from "../reading.ts";
import { meaningOf, wordsOf } from "./names.ts";
import { filled, isCapitalised, isCode, isLowerCase, profileOf } from "./profile.ts";

/** How far down a header can be, under titles and notes. */
const MAX_ABOVE = 12;
/** The columns that are judged. Any other can still be chosen by a flag. */
export const MAX_COLUMNS = 64;

/** Is `name` what a user would type for the header cell `cell`? */
export function isCalled(cell: string, name: string): boolean {
  return (
    hasLetter(name) && wordsOf(cell).join() + cell.replace(/\D/g, "") === wordsOf(name).join() + name.replace(/\D/g, "")
  );
}

/** Does this row consist of the names of columns, whatever is under it? */
export function namesColumns(cells: readonly string[]): boolean {
  const texts = cells.filter(Boolean).slice(0, MAX_COLUMNS);
  const known = texts.map(meaningOf).filter(({ sure }) => sure);
  const [first] = known;
  if (!first || known.length < 2 || known.length < texts.length / 2) return false;
  // "German, Deutsch" and "number, Nummer" are vocabulary: a header would not say one thing twice.
  return known.some(({ role, lang }) => role !== first.role || lang !== first.lang) || first.role === "label";
}

/** Words above a column of numbers, or capitals above columns in lower case. */
function standsOut({ cells }: Row, below: readonly Row[]): boolean {
  const columns = cells
    .slice(0, MAX_COLUMNS)
    .flatMap((cell, index) => (cell ? [{ cell, values: profileOf(below, index).values }] : []));
  if (columns.some(({ cell }) => wordCount(cell) > 4 || !(hasLetter(cell) || cell === "#"))) return false;
  if (columns.some(({ cell, values }) => !isCode(cell) && values.length > 1 && share(values, isCode) > 0.9))
    return true;
  return columns.every(({ cell, values }) => isCapitalised(cell) && values.length > 2 && values.every(isLowerCase));
}

/** One known name beside unknown ones, as in "Word, Picture idea". */
function namesOneColumn(cells: readonly string[]): boolean {
  const roles = cells.map(meaningOf).flatMap(({ role, sure }) => (sure ? [role] : []));
  const brief = cells.every((cell) => wordCount(cell) <= 3 && !/^(?:an?|to) /i.test(cell));
  return brief && roles.some((role) => role === "answer" || role === "clue" || role === "theme");
}

/** "Words" or "Spanish" at the top of a single column, unless the list is one of languages. */
function headsOneColumn(row: Row, below: readonly Row[]): boolean {
  const [own, next] = [row, ...below.slice(0, 1)].map((each) => meaningOf(at(filled(each), 0)));
  if (!own?.sure || !next || /\d/.test(row.cells.join())) return false;
  const language = own.role === "language" && row.cells.join("").length > 2;
  return (own.role === "answer" || language) && next.role !== own.role;
}

/** The index of the header among the first rows of a table, or -1. `asked` are the names given in flags. */
export function findHeader(rows: readonly Row[], asked: readonly string[]): number {
  const top = rows.slice(0, MAX_ABOVE);
  const named = top.findIndex(({ cells }) => asked.some((name) => cells.some((cell) => isCalled(cell, name))));
  if (named >= 0) return named;
  const usualWidth = rows.map((row) => filled(row).length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  const plain = top.findIndex(({ cells }) => namesColumns(cells));
  const above = top.slice(0, Math.max(plain, 0));
  // A row of names under rows of data is data too: "question, réponse" in a vocabulary list.
  const underData = above.some(
    (row) => filled(row).length >= Math.max(2, usualWidth) && !/:$/.test(at(filled(row), 0)),
  );
  if (plain >= 0 && !underData) return plain;
  if (usualWidth < 2) return top.slice(0, 1).findIndex((row) => headsOneColumn(row, rows.slice(1)));
  const index = top.findIndex((row) => filled(row).length >= Math.max(2, usualWidth - 1));
  const row = top[index];
  const below = rows.slice(index + 1);
  return row && below.length > 0 && (namesOneColumn(filled(row).slice(0, MAX_COLUMNS)) || standsOut(row, below))
    ? index
    : -1;
}
