import { ask } from "@labs/console";
import { getYardsMoved, START } from "./football.ts";

let location: number = START;
console.log(`Starting at the ${location} yard line`);

// This field has no ends, so only Q stops the game.
while (true) {
  const entry = ask("Pass, Run, or Quit (P/R/Q)? ").trim().toUpperCase();
  if (entry === "Q") break;

  if (entry === "P" || entry === "R") {
    const yards = getYardsMoved(entry);
    location += yards;
    console.log(`Moved ${yards} yards. New location is ${location}.`);
  } else {
    console.log("Invalid entry!");
  }
}
