// The task is in the lab's README.md. For input, see the package @labs/console.

// TODO: Copy in your game from pass-run-1.
// TODO: Deal with invalid entries.
// TODO: Add the two ends of the field.
// TODO: Announce sacks and misses.
console.log("This lab is not written yet.");
