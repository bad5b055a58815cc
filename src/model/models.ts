export interface ModelTraits {
  contextWindow: number;
  /** Set only where the limit is known. */
  maxOutput?: number;
  thinks: "when asked" | "by default" | "always";
  /** Its thinking blocks come back with empty text unless a `display` is asked for. */
  hidesThinking: boolean;
  /** Editing what came before a thinking block invalidates that block. */
  bindsThinking: boolean;
  prefill: boolean;
  forcedTool: boolean;
  systemRole: boolean;
  effort: boolean;
}

const V4_5: ModelTraits = {
  contextWindow: 200_000,
  maxOutput: 64_000,
  thinks: "when asked",
  hidesThinking: false,
  bindsThinking: false,
  prefill: true,
  forcedTool: true,
  systemRole: false,
  effort: true,
};
const V4_6: ModelTraits = { ...V4_5, contextWindow: 1e6, maxOutput: undefined, prefill: false };
const V5: ModelTraits = { ...V4_6, thinks: "by default", hidesThinking: true, systemRole: true };

/** Every rule that depends on the model. Where the API's behaviour is unknown, a row accepts. */
const TABLE: [ids: string[], traits: ModelTraits][] = [
  [["haiku-4-5", "haiku-4-5-20251001"], { ...V4_5, effort: false }],
  [["opus-4-5", "opus-4-5-20251101"], V4_5],
  [["opus-4-6", "opus-4-7", "sonnet-4-6"], V4_6],
  [["opus-4-8"], { ...V4_6, systemRole: true }],
  [["opus-5", "opus-5-6", "sonnet-5", "haiku-5-5"], V5],
  [["fable-5", "fable-5-1", "fable-5-2", "mythos-5", "mythos-5-1", "mythos-5-2"], V5],
  [["opus-5-5", "sonnet-5-5"], { ...V5, forcedTool: false }],
  [["sonnet-5-6"], { ...V5, forcedTool: false, thinks: "always", bindsThinking: true }],
];

export const MODELS: ReadonlyMap<string, ModelTraits> = new Map(
  TABLE.flatMap(([ids, traits]) => ids.map((id) => [`claude-${id}`, traits] as const)),
);
