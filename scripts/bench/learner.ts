import type { BrowserContext } from "@playwright/test";
import { Lab } from "../../e2e/support/lab";
import type { Language } from "../../src/trace/languages";
import { timeCheck } from "./stopwatch";

export const PASSED = /^Passed/;
const COMMENT: Record<Language, string> = { ts: "//", python: "#" };

/** Someone at the last step of the benchmark's lesson. */
export class Learner {
  private constructor(
    readonly lab: Lab,
    readonly step: number,
  ) {}

  /** With the step's solution in the editor, unless other code is given. */
  static async arrive(
    context: BrowserContext,
    language: Language,
    code?: string,
  ): Promise<Learner> {
    const lab = new Lab(await context.newPage());
    const step = (await lab.lesson()).steps.length;
    await lab.page.goto(`#/${language}/${(await lab.lesson()).id}/${step}`);
    await lab.setCode(`${code ?? (await lab.solution(step, language))}\n${COMMENT[language]} `);
    // The offline copy is made once, in the background, and must not fall into a sample.
    await lab.page.evaluate(async () => void (await navigator.serviceWorker.ready));
    return new Learner(lab, step);
  }

  /** Types a character into the last line's comment, so that no two checks are of the same code. */
  async edit(): Promise<void> {
    await this.lab.page.bringToFront();
    await this.lab.page.keyboard.type("x");
  }

  /** Milliseconds from the key press to the painted verdict. */
  async check(expected = PASSED): Promise<number> {
    const { pressedAt, paintedAt } = await timeCheck(this.lab.page, expected);
    return paintedAt - pressedAt;
  }
}
