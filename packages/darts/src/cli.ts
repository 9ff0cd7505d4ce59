// Simulates a game of darts up to 1000 points and shows where the darts landed.
import { type Game, playGame } from "./darts.ts";

const BANNER = `|----------------->>>><<<<<--------------------|
|      Welcome to the Simplified Dart Game!    |
|----------------->>>><<<<<--------------------|`;

/** Prints a row for each region, then the totals. */
function showResults(game: Game): void {
  console.log("Region  Hits    Points");
  console.log("-------------------------");
  for (let index = 0; index < game.hits.length; index++) {
    console.log(`  ${index + 1}\t${game.hits[index]}\t${game.points[index]}`);
  }
  console.log(`\nIt took ${game.tosses} tosses for a total of ${game.total}`);
}

console.log(`${BANNER}\n`);
showResults(playGame(Math.random));
console.log("\nThat was an effortless game of darts!");
