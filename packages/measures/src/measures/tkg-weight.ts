const G_PER_KG = 1000;
const G_PER_TON = 1_000_000;

/** A weight in whole tons, kilograms and grams. */
export class TkgWeight {
  readonly tons: number;
  readonly kilograms: number;
  readonly grams: number;

  /** Parts are carried, so 1000 g is stored as 1 kg 0 g. */
  constructor(tons: number, kilograms: number = 0, grams: number = 0) {
    const total = tons * G_PER_TON + kilograms * G_PER_KG + grams;
    this.tons = Math.floor(total / G_PER_TON);
    this.kilograms = Math.floor((total % G_PER_TON) / G_PER_KG);
    this.grams = total % G_PER_KG;
  }

  static fromGrams(grams: number): TkgWeight {
    return new TkgWeight(0, 0, grams);
  }

  toGrams(): number {
    return this.tons * G_PER_TON + this.kilograms * G_PER_KG + this.grams;
  }

  toKilograms(): number {
    return this.toGrams() / G_PER_KG;
  }

  toTons(): number {
    return this.toGrams() / G_PER_TON;
  }

  plus(other: TkgWeight): TkgWeight {
    return TkgWeight.fromGrams(this.toGrams() + other.toGrams());
  }

  toString(): string {
    return `${this.tons} t ${this.kilograms} kg ${this.grams} g`;
  }
}
