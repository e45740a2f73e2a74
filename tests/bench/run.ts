import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { editing } from './editing.ts';
import { starting } from './starting.ts';
import { visiting } from './visiting.ts';
import { working } from './working.ts';
import { syncing } from './syncing.ts';

const parts = { starting, editing, working, syncing, visiting };
const [folder = '', ...chosen] = process.argv.slice(2);
const files = existsSync(folder) ? readdirSync(folder) : [];
const photos = files.filter((file) => /\.jpe?g$/i.test(file)).map((file) => join(folder, file));

if (photos.length === 0 || chosen.some((name) => !(name in parts))) {
  console.error(
    `Usage: npm run bench -- <folder of JPEG photographs> [${Object.keys(parts).join('|')}]...`,
  );
  process.exit(1);
}

console.log(`${availableParallelism()} cores, ${cpus()[0].model}, Node ${process.version}\n`);
for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) {
  await parts[name]((label, figure) => console.log(label.padEnd(52), figure), photos);
}
