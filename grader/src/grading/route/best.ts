// If a program loses points, checks whether a menu or a pause kept the grader from reaching the lab.
import type { Lab } from "../../course/lab.ts";
import { DIRECT, isDirect, type Route } from "../../dialogue/route.ts";
import type { Sources } from "../../languages/language.ts";
import { itemsOf } from "../items.ts";
import { waysIn } from "./find.ts";
import { withObstacles } from "./obstacles.ts";
import { sampleOf } from "./sample.ts";
import { findingsIn, hasInput, type Judged, shareEarned, type Trier } from "./trials.ts";
import { pausesIn } from "./unexpected.ts";

/** `first` is the grading along the route that a person gave, or else the direct one. */
export async function alongTheBestRoute(
  lab: Lab,
  sources: Sources,
  first: Judged,
  trier: Trier,
): Promise<Judged> {
  const items = itemsOf(lab).filter(({ id, judgedBy }) => judgedBy !== "source" && first.verdicts.has(id));
  const hangsAtOnce = findingsIn(first.verdicts).some(
    (one) => one.breakdown === "loop" && one.dialogue && !one.called && !hasInput(one),
  );
  if (!lab.isRun || shareEarned(items, first.verdicts) === 1 || hangsAtOnce) return first;

  const sample = sampleOf(lab);
  let best = first;
  const consider = async (route: Route): Promise<void> => {
    if (shareEarned(items, best.verdicts) === 1) return;
    const verdicts = await trier.judgeAlong(route);
    if (shareEarned(items, verdicts) > shareEarned(items, best.verdicts)) best = { route, verdicts };
  };
  if (isDirect(first.route))
    for (const route of await waysIn(lab, sample, trier.probeAlong(DIRECT))) await consider(route);
  const pauses = pausesIn(findingsIn(best.verdicts), sample);
  if (pauses.length > 0) await consider({ ...best.route, pauses });

  const isGuessed = best.route.first !== first.route.first;
  return {
    ...best,
    verdicts: await withObstacles({ ...best, lab, sources, sample, items, trier, isGuessed }),
  };
}
