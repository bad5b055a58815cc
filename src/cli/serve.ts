import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { Command } from "commander";
import sirv from "sirv";
import { siteFilesOf } from "../course/publish";
import { CliError } from "./errors";
import { listen } from "./listen";
import { loadCourse } from "./load";
import { courseOption, portOption } from "./options";
import { SITE } from "./paths";

const USUAL_PORT = 4173;

async function serve(
  argument: string | undefined,
  options: { course?: string; port?: number },
): Promise<void> {
  if (!existsSync(SITE)) throw new CliError("the site is not built; run `npm run build`");
  const files = siteFilesOf(loadCourse(argument ?? options.course), { solutions: true });
  const site = sirv(SITE, { dev: true });
  const server = createServer((request, response) => {
    const file = files.get((request.url ?? "").slice(1));
    if (file) response.end(file);
    else site(request, response);
  });
  const port = await listen(server, { port: options.port, usual: USUAL_PORT });
  console.log(`Loop Lab is at http://127.0.0.1:${port}/`);
}

export function addServe(program: Command): void {
  program
    .command("serve [course]")
    .description("serve the lab")
    .addOption(portOption())
    .addOption(courseOption())
    .action(serve);
}
