import type { Point } from "../point.ts";
import { Shape } from "./shape.ts";

export class Circle extends Shape {
  private readonly radius: number;

  constructor(centre: Point, radius: number) {
    super(centre);
    this.radius = radius;
  }

  public override show(): string {
    return `Circle at ${this.position} with radius ${this.radius}`;
  }
}
