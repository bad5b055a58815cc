import { createNodeSandbox } from "../sandbox/node/sandbox";
import type { Sandbox } from "../sandbox/sandbox";

export async function withSandbox<T>(work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  const sandbox = createNodeSandbox();
  try {
    return await work(sandbox);
  } finally {
    sandbox.dispose();
  }
}
