export function mix(a: number[], b: number[]): number[] {
  // TODO: Return the mix of a and b, as the lab's README.md describes it.
  return [];
}
