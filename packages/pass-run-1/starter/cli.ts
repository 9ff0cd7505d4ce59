// The task is in the lab's README.md. For input, see the package @labs/console.

// TODO: Write the function that gives the yards of one play.
// TODO: Make plays, and report each one, until the user quits.
// TODO: Put a comment before each function and each loop.
console.log("This lab is not written yet.");
