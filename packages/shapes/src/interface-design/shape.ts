import type { Point } from "../point.ts";

/** In this design the base class only shares code. The promise to `show` is made by `Drawable`. */
export class Shape {
  protected position: Point;

  constructor(position: Point) {
    this.position = position;
  }

  public move(dx: number, dy: number): void {
    this.position = this.position.movedBy(dx, dy);
  }
}
