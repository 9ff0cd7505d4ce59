import type { Advice } from "../language.ts";

export const advice: Advice = [
  // What the shim says.
  [
    /after scanf could not read/,
    "scanf leaves its variable as it was when the input has ended or does not fit the format. Check the format, and test what scanf returns.",
  ],
  [
    /^it tested \w+, a variable/,
    "A new variable holds a garbage value, not 0, so the program may only seem to work on your computer. Give it a value where you declare it, or use a do-while loop to read it first.",
  ],
  [
    /variable that has no value yet/,
    "A new variable holds a garbage value, not 0, so the program may seem to work on your computer. Give every variable on that line a value first, as in int sum = 0; If the variable is the size of an array, declare the array after you read it.",
  ],
  [
    /^it used the index -/,
    "An index cannot be negative. Look for i - 1 when i is 0, or length - 1 when a string is empty.",
  ],
  [
    /^it used the index/,
    "An array of 10 has the indexes 0 to 9. Look for <= where < was meant, and at the array's size.",
  ],
  [
    /^it used an index/,
    "A size of 10 means the indexes 0 to 9, so look for <= where < was meant. Also, size() is unsigned: if it is 0, size() - 1 is huge, and an unsigned i >= 0 is always true.",
  ],
  [
    /^it wrote outside/,
    "The array is too small for what goes into it. A string needs one more char than it has letters, for the '\\0' at its end. With malloc, is the size that of the elements, and not of a pointer?",
  ],
  [
    /^it read outside|^it left its result/,
    "A loop runs one step too far, or a string has no '\\0' at its end. New memory from malloc is not an empty string either.",
  ],
  [
    /^scanf was given/,
    'scanf needs the address of a number or a char, as in scanf("%d", &age). Is an & missing?',
  ],
  [
    /^it used a pointer that is NULL/,
    "Give the pointer something to point to. Test argc before you use argv[1], and test what fopen, malloc or strtok returns.",
  ],
  [
    /^it used an invalid pointer/,
    "Has the pointer been given a value? Or does printf get a number or a char for %s, which needs a string?",
  ],
  [
    /^it used (?:memory after|a local variable)|^it freed/,
    "Memory is gone after free or delete, and a local array is gone when its function returns.",
  ],
  [/^it divided by 0/, "What should happen when there is nothing to divide by?"],
  [
    /^it ran out of room for calls/,
    "A function calls itself without end, or a local array is huge. Does every call come closer to the case that stops it?",
  ],
  [
    /^nothing caught std::invalid_argument: sto/,
    "The text is not a number. After cin >>, getline reads only the rest of that line, which is empty: call cin.ignore() between them.",
  ],
  [
    /^nothing caught std::out_of_range/,
    "An index is past the end. A vector or string of 10 has the indexes 0 to 9.",
  ],
  // How a run broke down.
  [
    /^(?:loop|flood)$/,
    "Look for a loop whose condition never becomes false. If scanf or cin meets a word where it expects a number, it leaves the word unread, so the next read fails too.",
  ],
  [
    /^unread$/,
    'Does it ask for everything that the task says? After a number, scanf("%c"), fgets and getline read only the Enter that was left behind. Put a space before the %c, or call getchar() or cin.ignore() first.',
  ],
  // What the compilers say.
  [/^expected .*';'/, "A ; is missing, on that line or at the end of the one before."],
  [
    /^expected .*(?:'}'|at end of input)/,
    "A { has no matching }. Indent the code, and see where a block fails to close.",
  ],
  [/^expected .*'[)\]]'/, "A bracket is never closed. Count the brackets on that line."],
  [/^missing terminating/, "A string has no closing quote."],
  [
    /undeclared|not declared|unknown type name|does not name a type|is not a member of|no member named/,
    "The compiler does not know that name here. Is it misspelt, declared further down or in another block, or from a header that you have not included?",
  ],
  [
    /^undefined reference/,
    "That function is called, but never defined. Is its name misspelt, or is the file that has it missing?",
  ],
  [
    /^multiple definition|^duplicate symbol|^redefinition/,
    "That name is defined twice. Declare a function or a variable in a header, but define it in just one .c or .cpp file.",
  ],
  [
    /^conflicting types/,
    "A function is declared in two ways. Put its prototype above the first call, and make the two agree.",
  ],
  [
    /^too (?:few|many) arguments|^no matching function/,
    "The call and the function do not have the same number or types of arguments.",
  ],
  [
    /^lvalue required|not assignable|^assignment to expression with array type/,
    "The left side of = must be a variable, and cannot be a whole array. To compare, write ==. To copy a string, use strcpy.",
  ],
  [
    /No such file|file not found/,
    "That header is neither a standard one nor among your files. Is it misspelt, or left out?",
  ],
];
