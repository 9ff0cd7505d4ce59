// The task is in the lab's README.md. For input, see the package @labs/console.

// TODO: Read the values until the input ends.
// TODO: Draw the chart.
console.log("This lab is not written yet.");
