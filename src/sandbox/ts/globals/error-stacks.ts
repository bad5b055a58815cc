const FOREIGN_FRAME = /^(?:.*?\*)?([^@\s]*)@(\S+:\d+:\d+)$/gm;

/** Firefox and Safari leave the message out of a stack, so printing an error would lose it. */
function withV8Stack(this: Error): Error {
  const frames = [...String(this.stack).matchAll(FOREIGN_FRAME)].map(
    ([, name, place]) => `    at ${name ? `${name} (${place})` : place}`,
  );
  if (frames.length === 0) return this;
  const value = [`${this.name}: ${this.message}`, ...frames].join("\n");
  Reflect.defineProperty(this, "stack", { value, writable: true, configurable: true });
  return this;
}

export function printErrorsAsNodeDoes(): void {
  Reflect.defineProperty(Error.prototype, Symbol.for("nodejs.util.inspect.custom"), {
    value: withV8Stack,
    writable: true,
    configurable: true,
  });
}
