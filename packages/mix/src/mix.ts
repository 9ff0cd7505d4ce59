/** Takes elements from `a` and `b` in turn. Once one runs out, the other goes on alone. */
export function mix(a: number[], b: number[]): number[] {
  const mixed: number[] = [];
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const fromA = a[index];
    const fromB = b[index];
    // A plain `if (fromA)` would drop every 0.
    if (fromA !== undefined) mixed.push(fromA);
    if (fromB !== undefined) mixed.push(fromB);
  }
  return mixed;
}
