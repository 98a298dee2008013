export const count = (size: number, noun: string): string =>
  `${size.toLocaleString("en-US")} ${noun}${size === 1 ? "" : "s"}`;

/** Messages go to stderr, since stdout may carry rows. */
export function say(message: string): void {
  process.stderr.write(`${message}\n`);
}
