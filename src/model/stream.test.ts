import { describe, expect, test } from "vitest";
import { assistant, body, clientOf, modelOf, result, user } from "./fixtures/requests";

const look = (input) => ({ tool: "look", input });
const finish = { tool: "finish", input: {} };

describe("streaming", () => {
  const rich = {
    thinking: "Hmm",
    text: "Café 🙂\nnext",
    calls: [look({ id: 6, deep: { a: ["é"] } }), finish],
  };

  test.each([
    rich,
    {},
    { text: "No", stop: "refusal" },
    { calls: [look({ id: 6, amount: 9 })], cutOff: true },
    { calls: [look({ id: 6 })], cutOff: true },
  ])("gives the same message as not streaming: %j", async (reply) => {
    const whole = await clientOf(modelOf({ reply })).messages.create(body());
    const { parsed_output: _, ...streamed } = await clientOf(modelOf({ reply }))
      .messages.stream(body())
      .finalMessage();
    expect(streamed).toEqual(whole);
  });

  test("sends no JSON text for a call with no input, as the real API does", async () => {
    const reply = { calls: [{ ...rich.calls[0], input: {} }] };
    const stream = clientOf(modelOf({ reply })).messages.stream(body());
    const pieces = [];
    for await (const { delta } of stream)
      if (delta?.type === "input_json_delta") pieces.push(delta.partial_json);
    expect(pieces).toEqual([""]);
    expect((await stream.finalMessage()).content[0].input).toEqual({});
  });

  test("splits text and input into several deltas, and its reply can be sent back", async () => {
    const client = clientOf(modelOf({ reply: rich }));
    const stream = client.messages.stream(body());
    const deltas = [];
    for await (const event of stream) if (event.type === "content_block_delta") deltas.push(event);
    const pieces = (index) =>
      deltas
        .filter((event) => event.index === index)
        .map(({ delta }) => delta.text ?? delta.partial_json);
    expect(pieces(1).length).toBeGreaterThan(1);
    expect(pieces(2).length).toBeGreaterThan(2);
    expect(JSON.parse(pieces(2).join(""))).toEqual(rich.calls[0].input);
    const { content } = await stream.finalMessage();
    const messages = [
      user("Hello"),
      assistant(content),
      user(content.slice(2).map(({ id }) => result(id))),
    ];
    expect((await client.messages.create(body({ messages }))).stop_reason).toBe("tool_use");
  });
});
