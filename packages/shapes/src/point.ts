/** A point never changes, so two shapes can safely share one. */
export class Point {
  readonly x: number;
  readonly y: number;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  movedBy(dx: number, dy: number): Point {
    return new Point(this.x + dx, this.y + dy);
  }

  toString(): string {
    return `(${this.x}, ${this.y})`;
  }
}
