import { costOf, type Usage } from "../../trace/cost";
import type { ValidRequest } from "../request";

/** Room for what the API adds to a prompt, such as its instructions on tools. */
const HIDDEN_TOKENS = 1_000;
/** A reply cut shorter than this is not worth paying for. */
const SHORTEST_REPLY = 64;

export interface Reservation {
  /** The request's own, or less. */
  maxTokens: number;
  /** Gives back what the call did not use. Until then, it counts at its worst. */
  settle: (usage: Usage) => void;
}

/** No token is shorter than a byte. */
export function mostInputTokens(request: ValidRequest): number {
  return new TextEncoder().encode(JSON.stringify(request)).length + HIDDEN_TOKENS;
}

/** One run's money. Each call's worst case is set aside before it is sent. */
export class Purse {
  /** Dollars spent, or set aside for calls whose cost is not known. */
  used = 0;
  readonly #model: string;
  readonly #limit: number;

  constructor(model: string, limit: number) {
    this.#model = model;
    this.#limit = limit;
  }

  reserve(request: ValidRequest): Reservation | undefined {
    const tokens = mostInputTokens(request);
    const input = JSON.stringify(request).includes('"cache_control"')
      ? this.#cost({ input_tokens: 0, output_tokens: 0, cache_creation_input_tokens: tokens })
      : this.#cost({ input_tokens: tokens, output_tokens: 0 });
    const perToken = this.#cost({ input_tokens: 0, output_tokens: 1 });
    const affordable = Math.floor((this.#limit - this.used - input) / perToken);
    const asked = request.max_tokens ?? 0;
    const least = Math.min(asked, (request.thinking?.budget_tokens ?? 0) + SHORTEST_REPLY);
    // Also false for NaN, which a model without a price gives.
    if (!(affordable >= least)) return undefined;

    const maxTokens = Math.min(asked, affordable);
    let held = input + maxTokens * perToken;
    this.used += held;
    const settle = (usage: Usage): void => {
      const cost = this.#cost(usage);
      if (!(cost >= 0)) return;
      this.used += cost - held;
      held = cost;
    };
    return { maxTokens, settle };
  }

  #cost(usage: Usage): number {
    return costOf(this.#model, usage) ?? NaN;
  }
}
