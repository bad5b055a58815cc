import type { Language, PerLanguage } from "../trace/languages";

export interface GuestSpec {
  /** The file that calls `serveGuest`, from the project's root. It becomes `LANGUAGE.js`. */
  entry: string;
  /** Files handed to the guest at boot: each one's name, and the package path it is copied from. */
  assets: Record<string, string>;
  /** Imports that the bundle names and never reaches. */
  external?: string[];
  /** Booted workers that the page keeps waiting. */
  spares: number;
}

export const GUESTS: PerLanguage<GuestSpec> = {
  ts: { entry: "src/sandbox/ts/guest.ts", assets: {}, spares: 1 },
};

export function guestOf(language: Language): GuestSpec {
  const guest = GUESTS[language];
  if (!guest) throw new Error(`The lab has no sandbox for ${language}.`);
  return guest;
}

/** The name of a guest's bundle in `dist/guests/`, where its assets lie too. */
export function bundleName(language: Language): string {
  return `${language}.js`;
}
