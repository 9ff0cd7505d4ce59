import type { Point } from "../point.ts";
import type { Drawable } from "./drawable.ts";
import { Shape } from "./shape.ts";

export class Circle extends Shape implements Drawable {
  private readonly radius: number;

  constructor(centre: Point, radius: number) {
    super(centre);
    this.radius = radius;
  }

  public show(): string {
    return `Circle at ${this.position} with radius ${this.radius}`;
  }
}
