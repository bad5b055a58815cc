import * as sdk from "@anthropic-ai/sdk";
import * as errors from "@anthropic-ai/sdk/core/error";
import * as streaming from "@anthropic-ai/sdk/core/streaming";
import * as betaJsonSchema from "@anthropic-ai/sdk/helpers/beta/json-schema";
import * as jsonSchema from "@anthropic-ai/sdk/helpers/json-schema";
import * as messageStream from "@anthropic-ai/sdk/lib/MessageStream";
import * as toolError from "@anthropic-ai/sdk/lib/tools/ToolError";
import * as resources from "@anthropic-ai/sdk/resources/index";
import * as messages from "@anthropic-ai/sdk/resources/messages/messages";
import type { Namespace } from "../compile";

const SDK = "@anthropic-ai/sdk";

/** Imports of types alone are erased, so only paths that hold values need to be here. */
const BY_PATH = new Map<string, Namespace>([
  ["", sdk],
  ["/client", sdk],
  ["/error", errors],
  ["/core/error", errors],
  ["/streaming", streaming],
  ["/core/streaming", streaming],
  ["/helpers/json-schema", jsonSchema],
  ["/helpers/beta/json-schema", betaJsonSchema],
  ["/lib/MessageStream", messageStream],
  ["/lib/tools/ToolError", toolError],
  ["/resources", resources],
  ["/resources/messages", messages],
  ["/resources/messages/messages", messages],
]);

export function sdkModule(specifier: string): Namespace | undefined {
  if (!specifier.startsWith(SDK)) return undefined;
  const module = BY_PATH.get(specifier.slice(SDK.length).replace(/(\/index)?(\.m?js)?$/, ""));
  return module && Object.freeze({ ...module });
}
