import type { Behaviour, Plan } from "../course/gauntlet";
import { allowsMore, asFailed, type Attempt, type Failed } from "./attempt";
import { VARIANTS } from "./behaviours";
import { shrinkPlan } from "./plans";

/** A failure longer than this is worth looking for among quite other plans. */
const SHORT_ENOUGH = 4;

function otherVariants(plan: Plan): Plan[] {
  return plan.moves.flatMap((move, index) =>
    Array.from({ length: VARIANTS }, (_, variant) => ({
      ...plan,
      moves: plan.moves.with(index, { ...move, variant }),
    })),
  );
}

/** The shortest failure found whose first breach is of the same rule. */
export async function shrink(
  first: Failed,
  behaviours: readonly Behaviour[],
  attempt: (plan: Plan) => Promise<Attempt>,
): Promise<Failed> {
  let best = first;
  let goOn = allowsMore(first);
  const tried = new Map<string, Failed | undefined>([[JSON.stringify(first.plan), first]]);

  async function adopt(plan: Plan, maxTurns: number): Promise<boolean> {
    const key = JSON.stringify(plan);
    if (goOn && !tried.has(key)) {
      const next = await attempt(plan);
      goOn = allowsMore(next);
      if (goOn) tried.set(key, asFailed(next));
    }
    const failed = tried.get(key);
    if (failed?.breach.rule !== first.breach.rule || failed.turns.length > maxTurns) return false;
    best = failed;
    return true;
  }

  await shrinkPlan(first.plan, behaviours, (plan) => adopt(plan, best.turns.length));

  // fast-check halves its numbers, and so steps over some plans that are shorter still.
  const alone = behaviours.map((behaviour) => ({
    ...best.plan,
    moves: [{ behaviour, variant: 0 }],
  }));
  for (const plan of alone) {
    if (best.turns.length > SHORT_ENOUGH) await adopt(plan, best.turns.length - 1);
  }
  for (const plan of otherVariants(best.plan)) {
    if (best.turns.length > 1) await adopt(plan, best.turns.length - 1);
  }
  return best;
}
