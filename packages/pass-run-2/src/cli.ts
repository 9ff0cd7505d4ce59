import { ask } from "@labs/console";
import { GOAL_LINE, getAnnouncement, getYardsMoved, moveBall, type Play, START } from "./football.ts";

/** Makes one play, reports it, and returns where the next one starts. */
function makePlay(play: Play, from: number): number {
  const yardsDrawn = getYardsMoved(play);
  const announcement = getAnnouncement(play, yardsDrawn);
  if (announcement !== undefined) console.log(announcement);

  const move = moveBall(from, yardsDrawn);
  console.log(`Moved ${move.yards} yards. New location is ${move.location}.`);
  if (move.location < GOAL_LINE) return move.location;

  console.log("Touchdown!");
  return START;
}

let location: number = START;

// A touchdown starts a new drive, so only Q stops the game.
while (true) {
  const entry = ask(`At location ${location}. Pass, Run, or Quit (P/R/Q)? `).trim().toUpperCase();
  if (entry === "Q") break;

  if (entry === "P" || entry === "R") {
    location = makePlay(entry, location);
  } else {
    console.log("Invalid entry!");
  }
}
