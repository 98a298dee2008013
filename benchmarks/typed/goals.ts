export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Makes the script fail at its end, once all its figures are printed. */
export function checkGoal(name: string, isMet: boolean): void {
  if (isMet) return;
  console.error(`The goal for ${name} is missed.`);
  process.exitCode = 1;
}
