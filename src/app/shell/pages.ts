import type { ComponentType } from "react";

export interface SitePage {
  /** A wouter pattern. */
  path: string;
  load: () => Promise<ComponentType>;
  /** Gives the page a link in the header, with this text. */
  link?: string;
}

/** The pages beside the course's own. Each is downloaded when it is first opened. */
export const SITE_PAGES: SitePage[] = [
  {
    path: "/studio",
    link: "Studio",
    load: async () => (await import("../studio/StudioPage")).StudioPage,
  },
  { path: "/settings", load: async () => (await import("../settings/SettingsPage")).SettingsPage },
  {
    path: "/c/:course/*?",
    load: async () => (await import("../imported/ImportedPage")).ImportedPage,
  },
];
