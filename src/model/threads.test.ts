import { describe, expect, test } from "vitest";
import {
  assistant,
  body,
  clientOf,
  modelOf,
  post,
  replyTo,
  result,
  user,
} from "./fixtures/requests";

describe("server-held threads", () => {
  test("the model sees, and the trace records, the whole conversation", async () => {
    const model = modelOf({ reply: { calls: [{ tool: "look", input: {} }] } });
    const { id, content } = await replyTo(model, {
      system: "Be brief",
      thread: { type: "create" },
    });
    const added = user([result(content[0].id)]);
    const thread = { type: "continue", previous_message_id: id };
    const { exchange } = await post(model, body({ tools: undefined, messages: [added], thread }));
    expect(exchange.outcome.kind).toBe("reply");
    expect(exchange.request).toMatchObject({
      system: "Be brief",
      messages: [user("Hello"), assistant(content), added],
    });
  });

  test("an unknown thread has the code that makes the SDK start another", async () => {
    const thread = { type: "continue", previous_message_id: "msg_9" };
    await expect(clientOf(modelOf()).beta.messages.create(body({ thread }))).rejects.toMatchObject({
      status: 404,
      errorCode: "thread_not_found",
    });
  });
});
