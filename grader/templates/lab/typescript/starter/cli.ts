// TODO: ask for two numbers, and print their sum.
console.log("This lab is not written yet.");
