// The task is in the lab's README.md. For input, see the package @labs/console.

// TODO: Print a banner, then offer the menu until the user quits.
// TODO: Check each number that the user enters.
// TODO: Add the patterns one at a time, and finish with a closing line.
console.log("This lab is not written yet.");
