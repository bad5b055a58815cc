import { serveGuest } from "../guest/serve";
import { reportUncaught, runJob } from "./run-job";
import { warmUp } from "./warm-up";

serveGuest(async (_assets, platform) => {
  platform.onUncaught(reportUncaught);
  await warmUp(platform);
  return { run: (job, channel) => runJob(job, channel, platform) };
});
