import { serveGuest } from "../guest/serve";
import { SNAPSHOT } from "./assets";
import { startInterpreter } from "./interpreter";
import { runJob } from "./run-job";
import { SAMPLE } from "./sample";

serveGuest(async (assets, platform) => {
  // Only JavaScript that a program started can raise these, and they are no failure of the lab.
  platform.onUncaught(() => {});
  const { snapshot, ...python } = await startInterpreter(assets);
  return {
    run: (job, channel) => runJob(python, job, channel),
    sample: { code: SAMPLE, rounds: 4 },
    keep: snapshot && { [SNAPSHOT]: snapshot },
  };
});
