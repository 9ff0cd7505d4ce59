// The task is in the lab's README.md.

// TODO: Print a banner.
// TODO: Play one game, keeping the score as you go.
// TODO: Show the table, the totals and a closing line.
console.log("This lab is not written yet.");
