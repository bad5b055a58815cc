declare module "virtual:guest-files" {
  /** Each file of `dist/guests/` by name: where the site serves it, and its size in bytes. */
  export const GUEST_FILES: Record<string, { url: string; size: number }>;
}
