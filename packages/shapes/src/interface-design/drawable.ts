/** Design two: an interface says what every shape can do, and nothing about how. */
export interface Drawable {
  move(dx: number, dy: number): void;
  /** Describes the shape in one line. */
  show(): string;
}
