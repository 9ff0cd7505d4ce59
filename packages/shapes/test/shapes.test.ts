import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drawFor, lines, program, QUICK } from "../../console/test/program.ts";
import * as abstractDesign from "../src/abstract-design/random-shapes.ts";
import * as interfaceDesign from "../src/interface-design/random-shapes.ts";

const cli = program("../src/cli.ts", import.meta.url);

const at = (...coordinates: number[]) => coordinates.map((coordinate) => drawFor(coordinate, 100));
const size = (length: number) => drawFor(length - 1, 20);
const LINE = [drawFor(0, 3), ...at(3, 4, 10, 12)];
const CIRCLE = [drawFor(1, 3), ...at(5, 5), size(7)];
const RECTANGLE = [drawFor(2, 3), ...at(1, 2), size(7), size(7)];

/** Three of each, and a fourth of the first. */
const tenOf = <Item>(three: Item[]) => [...three, ...three, ...three, ...three].slice(0, 10);

describe.each([
  ["abstract class", abstractDesign, []],
  ["interface", interfaceDesign, ["interface"]],
])("the %s design", (_name, design, args) => {
  test("a move shifts every point and nothing else", () => {
    const draws = fc.infiniteStream(fc.nat(999).map((index) => drawFor(index, 1000)));
    fc.assert(
      fc.property(draws, fc.nat(30), fc.integer(), fc.integer(), (stream, count, dx, dy) => {
        const shapes = design.randomShapes(count, () => stream.next().value);
        const before = shapes.show();
        shapes.move(dx, dy);

        expect(before.match(/Line|Circle|Rectangle/g) ?? []).toHaveLength(count);
        expect(shapes.show()).toBe(
          before.replace(/\((\d+), (\d+)\)/g, (_, x, y) => `(${Number(x) + dx}, ${Number(y) + dy})`),
        );
      }),
      QUICK,
    );
  });

  test("plays the sample run, asking again after an unusable move", async () => {
    const move = (entry: string) => `Move all by (dx dy, or Enter to quit): [[${entry}]]`;
    const transcript = lines(
      ...tenOf([
        "Line from (3, 4) to (10, 12)",
        "Circle at (5, 5) with radius 7",
        "Rectangle from (1, 2) to (8, 9)",
      ]),
      ...["left", "2", "1 2 3"].flatMap((entry) => [
        move(entry),
        "Please enter two whole numbers, such as 2 -1.",
      ]),
      move("2 -1"),
      ...tenOf([
        "Line from (5, 3) to (12, 11)",
        "Circle at (7, 4) with radius 7",
        "Rectangle from (3, 1) to (10, 8)",
      ]),
      move(""),
    );
    const draws = tenOf([LINE, CIRCLE, RECTANGLE]).flat();
    const { actual, expected } = await cli.replay(transcript, { args, draws });
    expect(actual).toEqual(expected);
  });
});
