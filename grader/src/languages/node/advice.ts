import type { Advice } from "../language.ts";

export const advice: Advice = [
  [
    /^(?:Unexpected end of file|Expected "[)\]}]"|Unexpected "[)\]}]")/,
    "A bracket is missing, or there is one too many. Indent the code to see where.",
  ],
  [/^Unterminated string/, "A string has no closing quote."],
  [
    /has already been declared/,
    "let or const makes a new variable. To change one that exists, leave that word out.",
  ],
  [
    /Assignment to constant|because it is a constant/,
    "A const cannot get another value. Declare it with let.",
  ],
  [/can only be used inside an "async" function/, "Put async before the function in which you use await."],
  [/^ReferenceError.*before initialization/, "A variable or class is used above the line that declares it."],
  [
    /^ReferenceError: (?:prompt|alert|document|window) /,
    "That exists only in a browser. Read input with readline or prompt-sync, and print with console.log.",
  ],
  [
    /^ReferenceError/,
    "JavaScript does not know that name. Is it misspelt, not imported, or declared inside other braces?",
  ],
  [
    /Cannot (?:read|set) properties of (?:undefined|null)/,
    "The value before the dot or bracket does not exist. Is an index past the end, a row never made, or a return missing?",
  ],
  [
    /is not a function/,
    "That name is not a function here. Is it misspelt, or does the value have a different type than you expect?",
  ],
  [/is not iterable/, "That value is not an array. Is a return or an await missing?"],
  [
    /Maximum call stack/,
    "A function calls itself without end. Does every call come closer to the case that stops it?",
  ],
  [
    /Invalid (?:count value|array length)/,
    "A count is negative, or not a number. Input is text until you convert it with Number().",
  ],
  [
    /readline was closed/,
    "Your program asks a question after close(). Close the input only when all is done.",
  ],
  [
    /ENOENT/,
    "There is no such file here. Use just the file name that the task gives, not a path on your own computer.",
  ],
];
