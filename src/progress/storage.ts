/** Synchronous storage, as `localStorage` is. Any method may throw. */
export interface TextStorage {
  get(key: string): string | null;
  set(key: string, text: string): void;
  keys(): string[];
  /** Reports the keys that other tabs change; `null` means that any may have. */
  watch(listener: (key: string | null) => void): void;
}

/** Roomier, slower storage, as IndexedDB is. Any method may reject. */
export interface BulkStorage {
  get(key: string): Promise<unknown>;
  /** Reads and writes in one transaction. Returning `undefined` leaves the value as it is. */
  update(key: string, change: (stored: unknown) => unknown): Promise<void>;
}

export interface TableStorage extends BulkStorage {
  keys(): Promise<string[]>;
  delete(key: string): Promise<void>;
}

export function memoryTextStorage(texts = new Map<string, string>()): TextStorage {
  return {
    get: (key) => texts.get(key) ?? null,
    set: (key, text) => void texts.set(key, text),
    keys: () => [...texts.keys()],
    watch: () => {},
  };
}

export function memoryBulkStorage(values = new Map<string, unknown>()): TableStorage {
  return {
    keys: async () => [...values.keys()],
    delete: async (key) => void values.delete(key),
    get: async (key) => values.get(key),
    async update(key, change) {
      const value = change(values.get(key));
      if (value !== undefined) values.set(key, value);
    },
  };
}
