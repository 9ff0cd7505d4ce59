import type { Point } from "../point.ts";
import { Shape } from "./shape.ts";

export class Rectangle extends Shape {
  private oppositeCorner: Point;

  constructor(corner: Point, oppositeCorner: Point) {
    super(corner);
    this.oppositeCorner = oppositeCorner;
  }

  // `Shape` knows of one point only, so the other is moved here.
  public override move(dx: number, dy: number): void {
    super.move(dx, dy);
    this.oppositeCorner = this.oppositeCorner.movedBy(dx, dy);
  }

  public override show(): string {
    return `Rectangle from ${this.position} to ${this.oppositeCorner}`;
  }
}
