import { describe, expect, it } from "vitest";
import { expand, sentencesOf, sentenceThemes } from "./sentences.ts";

const expandLines = (...lines) => expand(lines.join("\n"));

describe("a grammar", () => {
  it("makes a capitalised sentence for each choice in each slot, in the order written", () => {
    expect(expandLines("{an owl|the crow} sat on the {gate|roof}", "it rained")).toEqual([
      "An owl sat on the gate",
      "An owl sat on the roof",
      "The crow sat on the gate",
      "The crow sat on the roof",
      "It rained",
    ]);
  });

  it("builds lists from choices and from earlier lists", () => {
    const sentences = expandLines("crow = the {old|young} crow", "bird = an owl, {crow}", "{bird} flew");
    expect(sentences).toEqual(["An owl flew", "The old crow flew", "The young crow flew"]);
  });

  it("passes over headings and blank lines, with either line ending", () => {
    expect(expand("# Birds\r\n\r\nbird = an owl\r\n{bird} flew\r\n")).toEqual(["An owl flew"]);
  });

  it("names a list that is missing", () => {
    expect(() => expandLines("{brid} flew")).toThrow('No list is named "brid": define it above "{brid} flew"');
  });
});

describe("the sentences of a theme", () => {
  it("are entries of that theme, with no clue", () => {
    expect(sentenceThemes()).toContain("Animals");
    expect(sentencesOf("Animals")).toContainEqual({
      answer: "My dog learned to roll over",
      clue: "",
      theme: "Animals",
    });
  });

  it("leave out what is too long for the standard board", () => {
    const answers = sentencesOf("Animals").map((entry) => entry.answer);
    expect(answers).toContain("The zookeeper fed the pandas this morning");
    expect(answers).not.toContain("The zookeeper checked on the flamingos this morning");
  });

  it("are none for an unknown theme", () => {
    expect(sentencesOf("Anim")).toEqual([]);
  });
});
