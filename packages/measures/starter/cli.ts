// The task is in the lab's README.md. For input, see the package @labs/console.

// TODO: Write the two classes in a package or module of their own.
// TODO: Weigh the stock order.
// TODO: Weigh more batches until the user enters an empty line.
console.log("This lab is not written yet.");
