import { expect, test } from "vitest";
import { sideBySide } from "./side-by-side";

function setUp(width) {
  const lanes = [];
  const open = () => {
    const lane = {
      jobs: [],
      closed: false,
      run(job) {
        lane.jobs.push(job);
        return new Promise((resolve) => (lane.finish = resolve));
      },
      close: () => (lane.closed = true),
    };
    lanes.push(lane);
    return lane;
  };
  return { lanes, session: sideBySide(open(), width, open) };
}

test("a job goes to the least busy worker, and another opens only when all are busy", async () => {
  const { lanes, session } = setUp(2);
  const first = session.run("a");
  lanes[0].finish();
  await first;
  void session.run("b");
  expect(lanes).toHaveLength(1);
  for (const job of ["c", "d", "e"]) void session.run(job);
  expect(lanes.map(({ jobs }) => jobs.join(""))).toEqual(["abd", "ce"]);
});

test("closing closes every worker, and no other opens afterwards", () => {
  const { lanes, session } = setUp(3);
  for (const job of ["a", "b"]) void session.run(job);
  session.close();
  void session.run("c");
  expect(lanes.map(({ closed }) => closed)).toEqual([true, true]);
});
