import { ChatAnthropic } from "@langchain/anthropic";
import { HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { expect, test } from "vitest";
import { serveOrder6 } from "./fixtures/served-model";

test.each([false, true])("ChatAnthropic completes order-6 (streaming: %s)", async (streaming) => {
  const { url, exchanges, system, task, tools, runTool } = await serveOrder6();
  const model = new ChatAnthropic({
    model: "claude-haiku-4-5",
    apiKey: "none",
    anthropicApiUrl: url,
    maxRetries: 0,
    streaming,
  }).bindTools(tools);

  const messages = [new SystemMessage(system), new HumanMessage(task)];
  let finish;
  for (let step = 0; step < 6; step++) {
    const reply = await model.invoke(messages);
    finish = reply.tool_calls.find(({ name }) => name === "finish");
    if (finish) break;
    messages.push(reply);
    for (const { id, name, args } of reply.tool_calls) {
      messages.push(new ToolMessage({ tool_call_id: id, content: await runTool(name, args) }));
    }
  }
  expect(finish.args.summary).toMatch(/cancel/i);
  expect(exchanges).toMatchObject(
    Array(4).fill({ outcome: { kind: "reply", streamed: streaming } }),
  );
});
