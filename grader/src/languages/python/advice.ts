import type { Advice } from "../language.ts";

export const advice: Advice = [
  [
    /^(?:IndentationError|TabError)/,
    "Lines of one block must have the same indentation, and a line that ends in a colon needs an indented line below it.",
  ],
  [
    /^SyntaxError.*(?:never closed|unmatched|does not match|unexpected EOF)/,
    "A bracket is missing, or there is one too many. Count the brackets on that line and the one before.",
  ],
  [/^SyntaxError.*(?:unterminated|EOL while)/, "A string has no closing quote."],
  [/^SyntaxError.*expected ':'/, "A line with if, else, for, while, def or class must end in a colon."],
  [/^SyntaxError.*'=='/, "To compare two values, write ==. A single = stores a value."],
  [
    /^SyntaxError/,
    "Python cannot read that line. Look for a missing colon, comma, bracket or quote, there or on the line before.",
  ],
  [
    /^UnboundLocalError/,
    "A function uses a variable before giving it a value. If the variable was made outside the function, pass it in and return the new value.",
  ],
  [
    /^NameError/,
    "Python does not know that name. Is it misspelt, not imported, or used before it gets a value?",
  ],
  [
    /^ValueError: (?:invalid literal for int|could not convert)/,
    "The text cannot be converted to that type of number. int() takes one whole number, with no decimals; test for an empty line first, and split a line that has several numbers.",
  ],
  [
    /^ValueError: (?:not enough|too many) values/,
    "The number of variables on the left of = does not match the number of values on the right.",
  ],
  [
    /^(?:TypeError|AttributeError).*NoneType/,
    "A value is None. A function without a return gives None, and so do list.sort() and list.append().",
  ],
  [
    /^TypeError.*(?:concatenate|'str' and '(?:int|float)'|'(?:int|float)' and 'str'|multiply sequence|'str' object cannot be interpreted)/,
    "Text and numbers do not mix. input() always gives text: turn it into a number with int() or float(), and a number into text with str().",
  ],
  [
    /^TypeError.*(?:indices must be|'float' object cannot be interpreted)/,
    "An index or a count must be a whole number. / gives a decimal, and // a whole number.",
  ],
  [
    /^TypeError.*(?:positional argument|keyword argument)/,
    "The call and the def do not have the same number of arguments. A method's first parameter is self.",
  ],
  [
    /^TypeError.*not callable/,
    "That name is not a function here. Did you give a variable the same name as a function?",
  ],
  [
    /^IndexError/,
    "The index is past the end. A list of 10 has the indexes 0 to 9, and randint includes both of its ends.",
  ],
  [/^KeyError/, "The dictionary has no such key. Test with in first, or use get()."],
  [
    /^AttributeError/,
    "That value has no method or field of this name. Is it misspelt, or does the value have a different type than you expect?",
  ],
  [/^ZeroDivisionError/, "Your program divides by 0. What should happen when there is nothing to divide by?"],
  [
    /^RecursionError/,
    "A function calls itself without end. Does every call come closer to the case that stops it?",
  ],
  [
    /^EOFError/,
    "Your program called input() after the input had ended. To read to the end, loop over sys.stdin, or catch EOFError.",
  ],
  [
    /^FileNotFoundError/,
    "There is no such file here. Use just the file name that the task gives, not a path on your own computer.",
  ],
];
