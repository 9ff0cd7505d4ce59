// Programs with more than one mistake. Those with one are in mistakes.yaml.
import { row } from "../../../grader/test/support/edits.ts";

row("capitals only, beside a wrong table, leaves the other checks their points", {
  lab: "pass-run-1",
  typescript: [
    [".toUpperCase()", ""],
    ["-10, -5, 0, 0, 0, 5, 10, 15, 20, 25", "1, 2, 3, 4"],
  ],
  loses: ["either-case", "pass-odds"],
});
