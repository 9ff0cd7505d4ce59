import { pick, type Random } from "@labs/console";
import { randomPoint, randomSize } from "../random.ts";
import { Circle } from "./circle.ts";
import type { Drawable } from "./drawable.ts";
import { Line } from "./line.ts";
import { Rectangle } from "./rectangle.ts";
import { ShapeList } from "./shape-list.ts";

export function randomShapes(count: number, random: Random): ShapeList {
  const shapes = new ShapeList();
  for (let made = 0; made < count; made++) shapes.add(randomShape(random));
  return shapes;
}

function randomShape(random: Random): Drawable {
  const kind = pick(["line", "circle", "rectangle"], random);
  const position = randomPoint(random);
  if (kind === "line") return new Line(position, randomPoint(random));
  if (kind === "circle") return new Circle(position, randomSize(random));
  return new Rectangle(position, position.movedBy(randomSize(random), randomSize(random)));
}
