import { serveGuest } from "../guest/serve";
import { SNAPSHOT } from "./assets";
import { startInterpreter } from "./interpreter";
import { runJob } from "./run-job";

serveGuest(async (assets) => {
  const { snapshot, ...python } = await startInterpreter(assets);
  return {
    run: (job, channel) => runJob(python, job, channel),
    keep: snapshot && { [SNAPSHOT]: snapshot },
  };
});
