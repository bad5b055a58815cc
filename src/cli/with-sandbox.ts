import { createNodeSandbox, type NodeSandboxOptions } from "../sandbox/node/sandbox";
import type { Sandbox } from "../sandbox/sandbox";

export async function withSandbox<T>(
  work: (sandbox: Sandbox) => Promise<T>,
  options?: NodeSandboxOptions,
): Promise<T> {
  const sandbox = createNodeSandbox(options);
  try {
    return await work(sandbox);
  } finally {
    sandbox.dispose();
  }
}
