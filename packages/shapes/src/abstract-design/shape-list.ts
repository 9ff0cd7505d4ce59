import type { Shape } from "./shape.ts";

/** Holds any number of shapes, without needing to know which kind each one is. */
export class ShapeList {
  private readonly shapes: Shape[] = [];

  public add(shape: Shape): void {
    this.shapes.push(shape);
  }

  public move(dx: number, dy: number): void {
    for (const shape of this.shapes) shape.move(dx, dy);
  }

  public show(): string {
    return this.shapes.map((shape) => shape.show()).join("\n");
  }
}
