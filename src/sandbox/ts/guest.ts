import { serveGuest } from "../guest/serve";
import { reportUncaught, runJob } from "./run-job";
import { SAMPLE } from "./sample";

serveGuest(async (_assets, platform) => {
  platform.onUncaught(reportUncaught);
  return {
    run: (job, channel) => runJob(job, channel, platform),
    sample: { code: SAMPLE, rounds: 20 },
  };
});
