import { declaredTools } from "../../trace/conversation";
import { Rejection } from "../api-error";
import { MODELS, type ModelTraits } from "../models";
import { forcesTool, type ValidRequest } from "../request";
import { wrong } from "./shape";

export function traitsOf({ model }: ValidRequest): ModelTraits {
  const traits = MODELS.get(model);
  if (!traits) throw new Rejection("unknown-model", `model: ${model}`, 404);
  return traits;
}

function checkTools(request: ValidRequest, traits: ModelTraits): void {
  const names = declaredTools(request);
  if (new Set(names).size < names.length) {
    throw new Rejection("duplicate-tool", "tools: Tool names must be unique.");
  }
  if (!forcesTool(request)) return;
  if (!traits.forcedTool) {
    throw new Rejection(
      "forced-tool",
      'tool_choice: type "tool" and "any" are not supported for this model.',
    );
  }
  if (request.thinking?.type === "enabled") {
    throw new Rejection(
      "forced-tool",
      "Thinking may not be enabled when tool_choice forces tool use.",
    );
  }
  if (!request.tools?.length) {
    throw wrong("tool_choice", "may only force a tool while providing tools");
  }
  const name = request.tool_choice?.name;
  if (name !== undefined && !names.includes(name)) {
    throw wrong("tool_choice", `Tool '${name}' not found in provided tools`);
  }
}

function checkLimits({ model, max_tokens, thinking }: ValidRequest, traits: ModelTraits): void {
  if (max_tokens === undefined) return;
  if (traits.maxOutput !== undefined && max_tokens > traits.maxOutput) {
    throw wrong(
      "max_tokens",
      `${max_tokens} > ${traits.maxOutput}, which is the maximum allowed number of output tokens for ${model}`,
    );
  }
  if (thinking?.budget_tokens !== undefined && thinking.budget_tokens >= max_tokens) {
    throw new Rejection(
      "wrong-value",
      "`max_tokens` must be greater than `thinking.budget_tokens`.",
    );
  }
}

/** Everything outside `messages`. */
export function checkSettings(request: ValidRequest, traits: ModelTraits): void {
  checkTools(request, traits);
  checkLimits(request, traits);
  if (request.output_config?.effort && !traits.effort) {
    throw new Rejection("wrong-value", "This model does not support the effort parameter.");
  }
  if (request.stop_sequences?.some((sequence) => sequence.trim() === "")) {
    throw new Rejection(
      "blank-stop-sequence",
      "stop_sequences: each stop sequence must contain non-whitespace",
    );
  }
}
