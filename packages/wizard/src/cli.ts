import { ask } from "@labs/console";
import { answer } from "./wizard.ts";

// The assignment spells it this way.
console.log("Omnicient Wizard");

while (ask("Ask me any yes/no question: ").trim() !== "") {
  console.log(answer(Math.random));
}
