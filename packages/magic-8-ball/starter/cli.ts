// The task is in the lab's README.md. For input, see the package @labs/console.

// TODO: Write the function that gives one of twenty answers.
// TODO: Print the banner, then answer questions until the user enters an empty line.
// TODO: Put a comment before each function and each loop.
console.log("This lab is not written yet.");
