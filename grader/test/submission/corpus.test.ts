import { posix } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { course, entriesOf, locate, solution, solutionNames } from "./examples.ts";

/** A right program whose file and main class are renamed. Its modules keep their names, in a folder of its own. */
function disguised(lab, name, number) {
  const files = solution(lab, name);
  const { entry } = locate([lab], files)[lab].sources;
  const { dir, name: stem, ext } = posix.parse(entry.path);
  const folder = Object.keys(files).length > 1 ? `f${number}` : "";
  const path = posix.join(folder, dir, `Q${number}${ext}`);
  const renamed = Object.entries(files).map(([own, text]) => [
    own === entry.path ? path : posix.join(folder, own),
    ext === ".java" ? text.replaceAll(new RegExp(`\\b${stem}\\b`, "g"), `Q${number}`) : text,
  ]);
  return { lab, name, path, files: Object.fromEntries(renamed) };
}

const corpus = course.labIds.map((lab, number) =>
  solutionNames(lab).map((name) => disguised(lab, name, number)),
);

function expectEachFound(programs) {
  const files = Object.assign({}, ...programs.map((one) => one.files));
  const expected = course.labIds.map((id) => [id, programs.find(({ lab }) => lab === id)?.path ?? "missing"]);
  expect(entriesOf(course.labIds, files)).toEqual(Object.fromEntries(expected));
}

describe("the right programs in fixtures/, under meaningless names", () => {
  it.each(corpus.flat())("$lab/$name is taken for its own lab and no other", (one) => expectEachFound([one]));

  it("are told apart in any mixture, with some labs left out", () => {
    const mixture = fc.tuple(...corpus.map((programs) => fc.option(fc.constantFrom(...programs))));
    const property = fc.property(mixture, (programs) => expectEachFound(programs.filter(Boolean)));
    fc.assert(property, { numRuns: 150, seed: 1 });
  });
});
