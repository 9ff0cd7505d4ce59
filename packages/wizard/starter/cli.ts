// The task is in the lab's README.md. For input, see the package @labs/console.

// TODO: Print the banner.
// TODO: Answer questions until the user enters an empty line.
console.log("This lab is not written yet.");
