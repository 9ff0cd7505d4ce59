import type { Advice } from "../language.ts";

export const advice: Advice = [
  [
    /^cannot find symbol/,
    "Java does not know that name. Is it misspelt, not imported, or declared inside other braces?",
  ],
  [/^';' expected/, "A statement must end in a semicolon."],
  [
    /^(?:reached end of file|class, interface, enum|illegal start of)/,
    "A brace is missing, or there is one too many. Indent the code to see where.",
  ],
  [
    /^incompatible types: possible lossy/,
    "A decimal or a long does not fit into that type. Change the variable's type, or cast the value, as in (int) x.",
  ],
  [
    /^incompatible types/,
    "The value has the wrong type. To compare, write == or equals; a single = stores a value.",
  ],
  [/^missing return statement/, "Every path through the method must end in a return."],
  [/^variable \S+ might not have been initialized/, "Give the variable a value where you declare it."],
  [
    /^non-static /,
    "main is static, so it can only use static methods and fields, or those of an object that it has made.",
  ],
  [
    /is not abstract and does not override/,
    "The class must have every abstract method of its base class or interface, with the same name and parameters.",
  ],
  [
    /IndexOutOfBoundsException.*length 0\b|StringIndexOutOfBoundsException/,
    "There is nothing at that position. The text or array may be empty, so test its length first.",
  ],
  [
    /IndexOutOfBoundsException/,
    "The index is past the end. An array of 10 has the indexes 0 to 9, so loop while i < length.",
  ],
  [
    /NullPointerException/,
    "A variable is null. Was its object or array ever made with new? readLine also gives null at the end of input.",
  ],
  [
    /InputMismatchException/,
    "The Scanner got the wrong kind of input, such as a word or a decimal for nextInt.",
  ],
  [
    /NumberFormatException/,
    "The text cannot be converted to that type of number. Test for an empty line first, and split a line that has several numbers. After nextInt, the first nextLine gives only the rest of that line.",
  ],
  [
    /NoSuchElementException/,
    "Your program read when there was nothing left. To read to the end of input, test hasNext first. Closing a Scanner closes System.in for good.",
  ],
  [
    /ArithmeticException/,
    "Your program divides by 0. What should happen when there is nothing to divide by?",
  ],
  [
    /StackOverflowError/,
    "A method calls itself without end. Does every call come closer to the case that stops it?",
  ],
  [
    /(?:IllegalFormat|MissingFormat|UnknownFormat)\w+/,
    "The format does not fit its values: %d takes a whole number, %f a decimal and %s anything. Write %% for a percent sign.",
  ],
  [
    /ConcurrentModificationException/,
    "A list is changed inside a for-each loop over it. Loop over a copy, or use removeIf.",
  ],
  [
    /FileNotFoundException|NoSuchFileException/,
    "There is no such file here. Use just the file name that the task gives, not a path on your own computer.",
  ],
];
