/** A square of cells, as an array of rows. */
export type Grid = string[][];

/** Builds a square by asking `cellAt` for each cell. Rows and columns count from 1, as in the task. */
export function makeGrid(size: number, cellAt: (row: number, column: number) => string): Grid {
  const grid: string[][] = [];
  for (let row = 1; row <= size; row++) {
    const cells: string[] = [];
    for (let column = 1; column <= size; column++) {
      cells.push(cellAt(row, column));
    }
    grid.push(cells);
  }
  return grid;
}

/** Lays the cells out in columns one wider than the longest cell, so that numbers never run together. */
export function formatGrid(grid: Grid): string {
  const width = 1 + Math.max(...grid.flat().map((cell) => cell.length));
  return grid.map((cells) => cells.map((cell) => cell.padStart(width)).join("")).join("\n");
}
