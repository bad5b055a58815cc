import fc from "fast-check";
import { PLAN_FORMAT, type Behaviour, type Plan } from "../course/gauntlet";
import { VARIANTS } from "./behaviours";

const MAX_MOVES = 5;

/** Moves as plain numbers, which fast-check can shrink without having generated them. */
type Numbers = [behaviour: number, variant: number][];

function numbersFor(behaviours: readonly Behaviour[], minLength: number): fc.Arbitrary<Numbers> {
  const move = fc.tuple(fc.nat(behaviours.length - 1), fc.nat(VARIANTS - 1));
  return fc.array(move, { minLength, maxLength: MAX_MOVES });
}

function planOf(numbers: Numbers, behaviours: readonly Behaviour[]): Plan {
  const moves = numbers.map(([index, variant]) => ({
    behaviour: behaviours[index] ?? "",
    variant,
  }));
  return { format: PLAN_FORMAT, moves };
}

/** More runs from the same seed begin with the same plans. */
export function generatePlans(
  behaviours: readonly Behaviour[],
  runs: number,
  seed: number,
): Plan[] {
  return fc
    .sample(numbersFor(behaviours, 1), { seed, numRuns: runs, unbiased: true })
    .map((numbers) => planOf(numbers, behaviours));
}

/** Offers ever simpler plans, each derived from the last that `stillFails` accepted. */
export async function shrinkPlan(
  plan: Plan,
  behaviours: readonly Behaviour[],
  stillFails: (plan: Plan) => Promise<boolean>,
): Promise<void> {
  const start: Numbers = plan.moves.map(({ behaviour, variant }) => [
    behaviours.findIndex((known) => known === behaviour),
    variant,
  ]);
  const holds = fc.asyncProperty(
    // With a least length, fast-check would never drop the last move.
    numbersFor(behaviours, 0),
    async (numbers) => !(await stillFails(planOf(numbers, behaviours))),
  );
  await fc.check(holds, { examples: [[start]], numRuns: 1, seed: 0 });
}
