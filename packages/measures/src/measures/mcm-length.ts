const MM_PER_CM = 10;
const MM_PER_M = 1000;

/** A length in whole meters, centimeters and millimeters. */
export class McmLength {
  readonly meters: number;
  readonly centimeters: number;
  readonly millimeters: number;

  /** Parts are carried, so 0 m 250 cm is stored as 2 m 50 cm. */
  constructor(meters: number, centimeters: number = 0, millimeters: number = 0) {
    const total = meters * MM_PER_M + centimeters * MM_PER_CM + millimeters;
    this.meters = Math.floor(total / MM_PER_M);
    this.centimeters = Math.floor((total % MM_PER_M) / MM_PER_CM);
    this.millimeters = total % MM_PER_CM;
  }

  static fromMillimeters(millimeters: number): McmLength {
    return new McmLength(0, 0, millimeters);
  }

  toMillimeters(): number {
    return this.meters * MM_PER_M + this.centimeters * MM_PER_CM + this.millimeters;
  }

  toCentimeters(): number {
    return this.toMillimeters() / MM_PER_CM;
  }

  toMeters(): number {
    return this.toMillimeters() / MM_PER_M;
  }

  /** The area of a rectangle this long, in square millimeters so that it is a whole number. */
  area(width: McmLength): number {
    return this.toMillimeters() * width.toMillimeters();
  }
}
