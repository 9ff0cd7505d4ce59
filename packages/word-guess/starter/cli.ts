// The task is in the lab's README.md. For input, see the package @labs/console.

// TODO: Play one round, and then a whole game.
// TODO: Keep the secret off the screen.
// TODO: Show each player's result.
console.log("This lab is not written yet.");
