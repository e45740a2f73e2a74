import { availableParallelism, cpus } from 'node:os';
import { readArguments } from '../../scripts/read-arguments.ts';
import { runCommand } from '../../scripts/run-command.ts';
import { editing } from './editing.ts';
import { moving } from './moving.ts';
import { picturesIn } from './photographs.ts';
import { restoring } from './restoring.ts';
import { scale } from './scale.ts';
import { searching } from './searching.ts';
import { starting } from './starting.ts';
import { syncing } from './syncing.ts';
import { visiting } from './visiting.ts';

const parts = { scale, starting, editing, syncing, searching, moving, visiting, restoring };

await runCommand(async () => {
  const usage = `npm run bench -- [--photos <folder>] [${Object.keys(parts).join('|')}]...`;
  const { positionals, values } = readArguments(usage, ['photos'], Infinity);
  if (positionals.some((name) => !(name in parts))) throw new Error(`Usage: ${usage}`);
  const photos = await picturesIn(values.photos);
  console.log(`${availableParallelism()} cores, ${cpus()[0].model}, Node ${process.version}\n`);
  for (const name of positionals.length > 0 ? positionals : ['scale']) {
    await parts[name]((label, figure) => console.log(label.padEnd(52), figure), photos);
  }
});
