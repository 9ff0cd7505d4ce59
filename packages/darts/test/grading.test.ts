// Habits of real programs, each with the verdict that it must get. Wrong programs are in mistakes.yaml.
import { row } from "../../../grader/test/support/edits.ts";

row("Banner differs from the sample", {
  lab: "darts",
  typescript: [["Welcome to the Simplified Dart Game!", "Assignment 3, question 1: 10 regions, 1000 points"]],
});

row("nextDouble() as an index, from a new Random per call", {
  lab: "darts",
  only: "region-odds",
  java: [["random.nextInt(values.length)", "(int) (new Random().nextDouble() * 10)"]],
  python: [["random.randrange(len(values))", "int(random.Random().random() * 10)"]],
});
