import { availableParallelism, cpus, loadavg } from 'node:os';
import { withBundles } from '../../scripts/bundles.ts';
import { readArguments } from '../../scripts/read-arguments.ts';
import { runCommand, typedPath } from '../../scripts/run-command.ts';
import { backingUp } from './backing-up.ts';
import { building } from './building.ts';
import { cold, coldLarge } from './cold.ts';
import { compressing } from './compressing.ts';
import { editing } from './editing.ts';
import { megabytes, seconds, timed } from './figures.ts';
import { harness } from './harness.ts';
import { listing } from './listing.ts';
import { moving } from './moving.ts';
import { picturesIn } from './photographs.ts';
import { overtaking, publishing } from './publishing.ts';
import { reopening } from './reopening.ts';
import { restoring } from './restoring.ts';
import { searching } from './searching.ts';
import { starting } from './starting.ts';
import { syncing } from './syncing.ts';
import { thumbnails } from './thumbnails.ts';
import { visiting } from './visiting.ts';
import { waiting } from './waiting.ts';
import { working } from './working.ts';

/** These run when no part is named. */
const usualParts = {
  cold,
  filling: ({ fill }) => fill(),
  publishing,
  overtaking,
  building,
  thumbnails,
  reopening,
  listing,
  searching,
  'backing-up': backingUp,
  waiting,
};

const parts = {
  ...usualParts,
  'cold-large': coldLarge,
  working,
  compressing,
  starting,
  editing,
  syncing,
  moving,
  visiting,
  restoring,
};

const scaledDown = `The quick form has three times the usual content in place of ten, 900 posts in place of 3,000,
20 new photos in place of 100, a cold publish of 50 in place of 500, and a third of the runs.
Its figures show a change. Only the full form shows whether an aim is reached.`;

await runCommand(async (owner) => {
  const usage = `npm run bench -- [--quick] [--photos <folder>] [--from <folder>] [${Object.keys(parts).join('|')}]...`;
  const { positionals, values } = readArguments(usage, ['quick', 'photos', 'from'], Infinity);
  if (positionals.some((name) => !(name in parts))) throw new Error(`Usage: ${usage}`);
  const bench = harness({
    photos: await picturesIn(values.photos),
    isQuick: values.quick,
    from: values.from && typedPath(values.from),
  });
  const machine = `${availableParallelism()} cores, ${cpus()[0].model}, Node ${process.version}`;
  console.log(`${machine}, at a load of ${loadavg()[0].toFixed(1)}`);
  if (values.quick) console.log(scaledDown);
  owner.use(bench);
  await withBundles(async () => {});

  const failed = [];
  for (const name of positionals.length > 0 ? positionals : Object.keys(usualParts)) {
    console.log(`\n${name}`);
    const time = await timed(() =>
      parts[name](bench).catch((error) => {
        failed.push(name);
        console.error(error);
      }),
    );
    bench.step(`${name} took ${seconds(time)}`);
  }

  console.log();
  const peak = Math.max(...bench.peaks);
  if (peak > 0)
    bench.judge(
      `Peak memory at ${bench.large}×, in those parts`,
      megabytes(peak),
      'at most 775 MB',
      peak <= 775e6,
    );
  const missed = bench.verdicts.filter(({ isReached }) => !isReached);
  if (bench.verdicts.length > 0)
    console.log(
      `Aims reached: ${bench.verdicts.length - missed.length} of ${bench.verdicts.length}`,
    );
  for (const { label } of missed) console.log(`Missed: ${label}`);
  if (failed.length > 0) throw new Error(`These parts failed: ${failed.join(', ')}.`);
});
