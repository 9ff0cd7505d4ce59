import { ask } from "@labs/console";
import { getAnswer } from "./answers.ts";

console.log("I AM THE MAGIC 8 BALL");

// Only an empty line matters here, because the answer does not depend on the question.
while (ask("Ask me a question about your future: ").trim() !== "") {
  console.log(getAnswer());
}
