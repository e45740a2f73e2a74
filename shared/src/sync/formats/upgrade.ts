// The formats in which rows have been stored: on a device, in a file of unsent work and in a backup.
import { toFormat2 } from './format-2.ts';
import type { Step } from './step.ts';

/** The first takes format 1 to format 2, and so on. */
const steps = [toFormat2];

export const storedFormat = steps.length + 1;

/** The steps that bring something stored in that format up to date, in order. */
export function stepsFrom(format: number): Step[] {
  return steps.slice(format - 1);
}
