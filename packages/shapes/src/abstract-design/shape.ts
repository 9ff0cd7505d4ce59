import type { Point } from "../point.ts";

/** Design one: an abstract class both shares code and says what every shape can do. */
export abstract class Shape {
  protected position: Point;

  constructor(position: Point) {
    this.position = position;
  }

  public move(dx: number, dy: number): void {
    this.position = this.position.movedBy(dx, dy);
  }

  /** Describes the shape in one line. */
  public abstract show(): string;
}
