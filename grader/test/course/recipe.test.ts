import { expect, it } from "vitest";
import { draftOf } from "../../src/course/draft.ts";
import { readRecipe, recipeSchema } from "../../src/course/recipe.ts";

const refuse = (_, cause) => {
  throw new Error(cause);
};
const largest = (generate) =>
  draftOf(readRecipe(recipeSchema.parse(generate), refuse).ways[0], ({ max }) => max);

it("uses a named hole as a count, and again as a value", () => {
  const type = [
    "{{rows = integer 1..2}} {{columns = integer 1..3}}",
    { repeat: "rows", type: "{{list of columns integer 0..9}}" },
    "{{name = word}}, {{name}}, {{list of integer 5..5}}",
  ];
  expect(largest({ type }).type).toEqual([
    "2 3",
    "9 9 9",
    "9 9 9",
    "hippopotamus, hippopotamus, 5 5 5 5 5 5 5 5",
  ]);
});

it("still takes a choice with = for plain text", () => {
  expect(largest({ type: "{{x = 1|x = 2}}" }).type).toEqual(["x = 2"]);
});

it.each([
  [[{ repeat: "n", type: "a" }], '"n" is not a count'],
  [["{{n = integer -1..3}}", { repeat: "n", type: "a" }], '"n" is not a count'],
  [["{{n = integer 1..5000}}", { repeat: "n", type: "a" }], "more than 1000 times"],
  [[{ either: ["{{n = integer 1..3}}", "a"] }, "{{n}}"], "there is no hole {{n}}"],
  [["{{word = integer 1..3}}"], "choose another name"],
])("refuses %j", (type, cause) => expect(() => largest({ type })).toThrow(cause));
