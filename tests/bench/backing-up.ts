// The daily backup, which the other parts put off. It is here so that its memory counts.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { todayInBahrain } from '@joinery/shared/text/dates';
import { until } from './figures.ts';

export async function backingUp({ filledStack, large, isQuick, step, report }) {
  // The server looks only every 30 seconds, which the quick form cannot spare.
  if (isQuick) return report('The daily backup', 'is left out of the quick form');
  await using stack = await filledStack(large);
  step('waiting for the daily backup');
  rmSync(join(stack.dataDir, `backups/daily-${todayInBahrain()}.tar.gz`));
  await until(() => stack.run.output.includes('Wrote today’s backup'), 500);
}
