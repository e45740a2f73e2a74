import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { runCommand } from '../../scripts/run-command.ts';
import { editing } from './editing.ts';
import { picturesIn } from './photographs.ts';
import { scale } from './scale.ts';
import { starting } from './starting.ts';
import { syncing } from './syncing.ts';
import { visiting } from './visiting.ts';

const parts = { scale, starting, editing, syncing, visiting };

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { photos: { type: 'string' } },
  });
  if (positionals.some((name) => !(name in parts))) {
    throw new Error(
      `Usage: npm run bench -- [--photos <folder>] [${Object.keys(parts).join('|')}]...`,
    );
  }
  const photos = await picturesIn(values.photos);
  console.log(`${availableParallelism()} cores, ${cpus()[0].model}, Node ${process.version}\n`);
  for (const name of positionals.length > 0 ? positionals : ['scale']) {
    await parts[name]((label, figure) => console.log(label.padEnd(52), figure), photos);
  }
});
