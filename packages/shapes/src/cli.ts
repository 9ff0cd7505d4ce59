import { ask, parseIntegers } from "@labs/console";
import * as abstractDesign from "./abstract-design/random-shapes.ts";
import * as interfaceDesign from "./interface-design/random-shapes.ts";

const SHAPE_COUNT = 10;

const design = process.argv.includes("interface") ? interfaceDesign : abstractDesign;
const shapes = design.randomShapes(SHAPE_COUNT, Math.random);
console.log(shapes.show());

while (true) {
  const entry = ask("Move all by (dx dy, or Enter to quit): ").trim();
  if (entry === "") break;

  const [dx, dy, ...extra] = parseIntegers(entry) ?? [];
  if (dx === undefined || dy === undefined || extra.length > 0) {
    console.log("Please enter two whole numbers, such as 2 -1.");
  } else {
    shapes.move(dx, dy);
    console.log(shapes.show());
  }
}
