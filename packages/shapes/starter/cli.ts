// The task is in the lab's README.md. For input, see the package @labs/console.

// TODO: Write the classes and the interface.
// TODO: Make the shapes and show them.
// TODO: Move them until the user enters an empty line.
console.log("This lab is not written yet.");
