import { afterAll, expect, test } from "vitest";
import { fakeApi, reply } from "../model/fixtures/fake-api";
import { createLiveModel } from "../model/live/live-model";
import { streamFrames } from "../model/stream";
import { createNodeSandbox } from "../sandbox/node/sandbox";
import { transcriptOf } from "../trace/transcript";
import { freeRun } from "./free-run";

const sandbox = createNodeSandbox();
afterAll(() => sandbox.dispose());

const PROGRAMS = {
  ts: `import Anthropic from "@anthropic-ai/sdk";
const messages = [{ role: "user", content: "Hi" }];
const stream = new Anthropic().messages.stream({ model: "m", max_tokens: 99, messages });
stream.on("text", (text) => console.log(text));
console.log((await stream.finalMessage()).stop_reason);`,
  python: `import anthropic
messages = [{"role": "user", "content": "Hi"}]
with anthropic.Anthropic().messages.stream(model="m", max_tokens=99, messages=messages) as stream:
    for text in stream.text_stream:
        print(text)
    print(stream.get_final_message().stop_reason)`,
};

test.each(["ts", "python"])(
  "a real reply reaches the program as it arrives (%s)",
  async (language) => {
    const frames = streamFrames(reply());
    let sendTheRest;
    const { options } = await fakeApi((response) => {
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.write(frames.slice(0, 4).join(""));
      sendTheRest = () => response.end(frames.slice(4).join(""));
    });
    const trace = await freeRun({
      sandbox,
      language,
      lesson: { tools: {}, constants: {}, helpers: {} },
      scenario: { runs: [], answers: [], results: {}, maxCalls: 1 },
      code: PROGRAMS[language],
      model: createLiveModel(options, new AbortController().signal),
      // The server holds the rest back until the start is printed.
      onEvent: ({ text }) => text?.startsWith("Hello") && sendTheRest(),
    });
    expect(transcriptOf(trace)).toBe("Hello there,\n and goodbye\n.\nend_turn");
    expect(trace.events[0].outcome).toMatchObject({ streamed: true, message: reply() });
    expect(trace.events.filter(({ type }) => type === "model")).toHaveLength(1);
  },
);
