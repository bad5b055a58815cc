import type { Session } from "../sandbox";

interface Lane {
  session: Session;
  jobs: number;
}

/** Joins sessions into one that is `width` jobs wide. The others open only once they are needed. */
export function sideBySide(first: Session, width: number, openAnother: () => Session): Session {
  const lanes: Lane[] = [{ session: first, jobs: 0 }];
  let closed = false;

  function leastBusy(): Lane {
    const lane = lanes.reduce((least, next) => (next.jobs < least.jobs ? next : least));
    if (lane.jobs === 0 || lanes.length >= width || closed) return lane;
    const another = { session: openAnother(), jobs: 0 };
    lanes.push(another);
    return another;
  }

  return {
    width,
    run(job, host, signal) {
      const lane = leastBusy();
      lane.jobs++;
      return lane.session.run(job, host, signal).finally(() => lane.jobs--);
    },
    close() {
      closed = true;
      for (const { session } of lanes) session.close();
    },
  };
}
