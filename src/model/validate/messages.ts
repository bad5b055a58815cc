import { blocksOf } from "../../trace/conversation";
import { Rejection } from "../api-error";
import type { ModelTraits } from "../models";
import type { ValidMessage } from "../request";
import { wrong } from "./shape";

const ONLY_IN = new Map([
  ["tool_use", "assistant"],
  ["tool_result", "user"],
]);

function checkRole({ role, content }: ValidMessage, index: number, traits: ModelTraits): void {
  if (role !== "system") return;
  // One with no content only carries settings, and may come first.
  if (index === 0 && content?.length) {
    throw new Rejection(
      "leading-system-message",
      "messages.0: use the top-level 'system' parameter for the initial system prompt",
    );
  }
  if (!traits.systemRole) {
    throw new Rejection("system-role-unsupported", "role 'system' is not supported on this model");
  }
}

function checkContent({ role, content }: ValidMessage, index: number): void {
  if (!content?.length) {
    if (role !== "user") return;
    throw new Rejection(
      "empty-message",
      `messages.${index}: user messages must have non-empty content`,
    );
  }
  blocksOf(content).forEach((block, position) => {
    if (block.type === "text" && block.text === "") {
      throw new Rejection("empty-text", "messages: text content blocks must be non-empty");
    }
    const type = block.type as string;
    const home = ONLY_IN.get(type) ?? role;
    if (home !== role) {
      throw wrong(
        `messages.${index}.content.${position}`,
        `\`${type}\` blocks can only be in \`${home}\` messages`,
      );
    }
  });
}

/** The rules that hold for each message by itself. */
export function checkMessages(messages: ValidMessage[], traits: ModelTraits): void {
  messages.forEach((message, index) => {
    checkRole(message, index, traits);
    checkContent(message, index);
  });
}

/** A turn that stopped at `pause_turn`, or in a server tool, is sent back as it is: no prefill. */
export function checkPrefill(messages: ValidMessage[], traits: ModelTraits, paused: boolean): void {
  const last = messages.at(-1);
  if (traits.prefill || paused || last?.role !== "assistant") return;
  if (blocksOf(last.content).some((block) => block.type === "server_tool_use")) return;
  throw new Rejection(
    "prefill",
    "This model does not support assistant message prefill. The conversation must end with a user message.",
  );
}
