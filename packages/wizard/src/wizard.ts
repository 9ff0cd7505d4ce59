import { flipCoin, type Random } from "@labs/console";

/** The wizard's secret: the question makes no difference. */
export function answer(random: Random): string {
  return flipCoin(random) ? "Yes!" : "No.";
}
