// Draws decorated squares, chosen from a menu, until the user quits.
import { formatGrid, type Grid } from "./grid.ts";
import {
  checkered,
  cross,
  diagonalBars,
  full,
  hollow,
  horizontalBars,
  integers,
  verticalBars,
} from "./patterns.ts";
import { askCharacter, askCheckeredSize, askChoice, askSize, askStart } from "./questions.ts";

const BANNER = `|-------****-------****-------****-------****-----****-----|
|      Welcome to the Decorated Square Drawing Program!    |
|-------****-------****-------****-------****-----****-----|`;

const MENU = `What type of square would you like?
\t1 - Full square
\t2 - Hollow square
\t3 - An X
\t4 - Horizontal Bars
\t5 - Vertical Bars
\t6 - Diagonal Bars
\t7 - Integer Filled Square
\t8 - Checkered (must be a multiple of 4)
\t9 - Quit`;

const QUIT = 9;

/** Asks for what the chosen pattern needs and builds it. Arguments are worked out from left to right. */
function askPattern(choice: number): Grid {
  switch (choice) {
    case 1:
      return full(askSize(), askCharacter("to fill your square with"));
    case 2:
      return hollow(askSize(), askCharacter("for the border"));
    case 3:
      return cross(askSize(), askCharacter("for the X"), askCharacter("around the X"));
    case 4:
      return horizontalBars(askSize(), askCharacter("for the even rows"), askCharacter("for the odd rows"));
    case 5:
      return verticalBars(
        askSize(),
        askCharacter("for the even columns"),
        askCharacter("for the odd columns"),
      );
    case 6:
      return diagonalBars(
        askSize(),
        askCharacter("for the even diagonals"),
        askCharacter("for the odd diagonals"),
      );
    case 7:
      return integers(askSize(), askStart());
    case 8:
      return checkered(
        askCheckeredSize(),
        askCharacter("for the 1st checker"),
        askCharacter("for the 2nd checker"),
      );
    default:
      throw new RangeError(`There is no pattern ${choice}.`);
  }
}

console.log(BANNER);

while (true) {
  console.log(`\n${MENU}`);
  const choice = askChoice();
  console.log();
  if (choice === QUIT) break;

  const pattern = askPattern(choice);
  console.log(`\nHere is your pattern\n\n${formatGrid(pattern)}`);
}

console.log("\nHope you enjoyed your patterns!! Come back soon ...");
