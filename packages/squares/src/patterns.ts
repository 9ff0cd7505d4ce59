import { type Grid, makeGrid } from "./grid.ts";

export function full(size: number, fill: string): Grid {
  return makeGrid(size, () => fill);
}

export function hollow(size: number, border: string): Grid {
  const isEdge = (line: number): boolean => line === 1 || line === size;
  return makeGrid(size, (row, column) => (isEdge(row) || isEdge(column) ? border : " "));
}

export function cross(size: number, x: string, around: string): Grid {
  return makeGrid(size, (row, column) => (row === column || row + column === size + 1 ? x : around));
}

export function horizontalBars(size: number, even: string, odd: string): Grid {
  return makeGrid(size, (row) => (isEven(row) ? even : odd));
}

export function verticalBars(size: number, even: string, odd: string): Grid {
  return makeGrid(size, (_row, column) => (isEven(column) ? even : odd));
}

export function diagonalBars(size: number, even: string, odd: string): Grid {
  return makeGrid(size, (row, column) => (isEven(row + column) ? even : odd));
}

export function integers(size: number, start: number): Grid {
  const grid: string[][] = full(size, "");
  let next = start;

  // Gives a cell the next number.
  function count(row: number, column: number): void {
    const cells = grid[row - 1];
    if (cells !== undefined) cells[column - 1] = String(next++);
  }

  // The diagonal and all below it: columns from the left, each one downwards.
  for (let column = 1; column <= size; column++) {
    for (let row = column; row <= size; row++) count(row, column);
  }
  // The rest: columns from the right, each one upwards.
  for (let column = size; column > 1; column--) {
    for (let row = column - 1; row >= 1; row--) count(row, column);
  }
  return grid;
}

export function checkered(size: number, first: string, second: string): Grid {
  // Lines 1 and 2 are block 1, lines 3 and 4 are block 2, and the blocks alternate like diagonal bars.
  const block = (line: number): number => Math.ceil(line / 2);
  return makeGrid(size, (row, column) => (isEven(block(row) + block(column)) ? second : first));
}

function isEven(value: number): boolean {
  return value % 2 === 0;
}
