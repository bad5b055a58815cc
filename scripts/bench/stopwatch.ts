import type { Page } from "@playwright/test";

const CHORD = ["Control", "Enter"];

/** On the page's clock, which starts with its navigation. */
export interface Lap {
  pressedAt: number;
  paintedAt: number;
}

/** Presses Ctrl+Enter, and times it in the page, so that no delay of Playwright's is counted. */
export async function timeCheck(page: Page, expected: RegExp): Promise<Lap> {
  const watch = await page.evaluateHandle(() => {
    const status = document.querySelector('[role="status"][aria-label="Verdict"]');
    if (!status) throw new Error("The page has no verdict to watch.");
    let pressedAt = NaN;
    const onKey = (event: KeyboardEvent): void => void (pressedAt = event.timeStamp);
    addEventListener("keydown", onKey, { capture: true });
    const lap = new Promise<Lap & { text: string }>((resolve) => {
      const observer = new MutationObserver(() => {
        const text = status.textContent;
        if (!/^(Passed|Not yet)/.test(text) || text.includes("Stale")) return;
        observer.disconnect();
        removeEventListener("keydown", onKey, { capture: true });
        // A message that is posted as a frame begins is read once the frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ pressedAt, paintedAt: performance.now(), text });
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(status, { childList: true, characterData: true, subtree: true });
    });
    return { lap };
  });
  // Asked for first, and the keys let go last, so that Playwright takes no core from the check.
  const watched = watch.evaluate((watching) => watching.lap);
  for (const key of CHORD) await page.keyboard.down(key);
  const { text, ...lap } = await watched;
  for (const key of CHORD.toReversed()) await page.keyboard.up(key);
  await watch.dispose();
  if (!expected.test(text)) throw new Error(`Expected the verdict ${expected}, but got: ${text}`);
  return lap;
}
