import type { Point } from "../point.ts";
import { Shape } from "./shape.ts";

export class Line extends Shape {
  private end: Point;

  constructor(start: Point, end: Point) {
    super(start);
    this.end = end;
  }

  // `Shape` knows of one point only, so the other is moved here.
  public override move(dx: number, dy: number): void {
    super.move(dx, dy);
    this.end = this.end.movedBy(dx, dy);
  }

  public override show(): string {
    return `Line from ${this.position} to ${this.end}`;
  }
}
