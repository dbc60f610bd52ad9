import { XMLParser } from "fast-xml-parser";
import { MAX_ENTRIES } from "../list.ts";
import { lineCounter, type Reading, type Row, Unreadable } from "../reading.ts";
import { tagOf } from "../table/languages.ts";
import { withoutEntities } from "./html.ts";
import { checkXml } from "./xml.ts";

type Element = Record<string | symbol, unknown>;

const POSITION = XMLParser.getMetaDataSymbol() as symbol;

/** The children called `name`. The parser gives a lone child bare, and one with only text as a string. */
function all(parent: Element | undefined, name: string): Element[] {
  const children = [parent?.[name] ?? []].flat();
  return children.map((child) => (typeof child === "object" ? (child as Element) : { "#text": child }));
}

const one = (parent: Element | undefined, name: string): Element | undefined => all(parent, name)[0];
const textOf = (element: Element | undefined): string => withoutEntities(String(element?.["#text"] ?? ""));
const textIn = (parent: Element | undefined, name: string): string => textOf(one(parent, name));
const startOf = (element: Element): number => (element[POSITION] as { startIndex?: number })?.startIndex ?? 0;

function parse(xml: string): Element {
  checkXml(xml, 2 * MAX_ENTRIES);
  if (!/<kvtml[\s>]/.test(xml))
    throw new Unreadable("This is XML, but not a KVTML vocabulary file. Save the words as text, CSV or xlsx.");
  const damaged = new Unreadable("The KVTML file is damaged or cut short. Save it again.");
  // The parser builds each text a character at a time, at many times its size.
  if (!xml.includes("</kvtml>") || /(?:^|>)[^<>]{100000}/.test(xml)) throw damaged;
  const options = { ignoreAttributes: false, parseTagValue: false, processEntities: false, captureMetaData: true };
  try {
    return one(new XMLParser(options).parse(xml), "kvtml") ?? {};
  } catch {
    throw damaged;
  }
}

/** The name of each entry's lesson, by the entry's id. Lessons nest, and the innermost names the theme. */
function lessonsIn(parent: Element | undefined, lessons = new Map<unknown, string>()): Map<unknown, string> {
  for (const container of all(parent, "container")) {
    const name = textIn(container, "name");
    for (const entry of all(container, "entry")) lessons.set(entry["@_id"], name);
    lessonsIn(container, lessons);
  }
  return lessons;
}

interface Vocabulary {
  /** The locale of each language. */
  locales: string[];
  entries: Element[];
  /** An entry's text in each language, then its comment, then its lesson. */
  cellsOf(entry: Element): string[];
}

function version2(root: Element): Vocabulary {
  const identifiers = all(one(root, "identifiers"), "identifier").slice(0, 32);
  const ids = identifiers.length > 0 ? identifiers.map((identifier) => identifier["@_id"]) : ["0", "1"];
  const lessons = lessonsIn(one(root, "lessons"));
  return {
    locales: ids.map((_, index) => textIn(identifiers[index], "locale")),
    entries: all(one(root, "entries"), "entry"),
    cellsOf(entry) {
      const translations = all(entry, "translation");
      const sides = ids.map((id) =>
        translations.find((each, index) => (each["@_id"] ?? String(index)) === (id ?? "0")),
      );
      return [
        ...sides.map((side) => textIn(side, "text")),
        textIn(sides[0], "comment"),
        lessons.get(entry["@_id"]) ?? "",
      ];
    },
  };
}

/** The first version has `<e>` for an entry, `<o>` for its original and `<t>` for its translation. */
function version1(root: Element): Vocabulary {
  const entries = all(root, "e");
  const lessons = new Map(all(one(root, "lesson"), "desc").map((lesson) => [lesson["@_no"], textOf(lesson)]));
  return {
    locales: ["o", "t"].map((side) => String(one(entries[0], side)?.["@_l"] ?? "")),
    entries,
    cellsOf: (entry) => [textIn(entry, "o"), textIn(entry, "t"), "", lessons.get(entry["@_m"]) ?? ""],
  };
}

/** The vocabulary files of KHangMan, Parley and KWordQuiz. */
export function readKvtml(xml: string): Reading {
  const root = parse(xml);
  const { locales, entries, cellsOf } = root.e ? version1(root) : version2(root);
  const lineAt = lineCounter(xml);
  const rows = entries.map((entry): Row => ({ line: lineAt(startOf(entry)), cells: cellsOf(entry) }));
  const sides = locales.map((_, index) => (index === 0 ? "text" : "translation"));
  return {
    format: "kvtml",
    tables: [{ rows, names: [...sides, "comment", "lesson"], langs: locales.map(tagOf), exact: true }],
  };
}
