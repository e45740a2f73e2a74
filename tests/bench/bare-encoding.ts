// The least that a cold publish can cost: each master is decoded once, and its sizes are encoded.
// It is a process of its own, with one thread for each core. It reads and writes no file meanwhile.
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { many, timed } from './figures.ts';

const [folder, total] = process.argv.slice(2);
const masters = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
sharp.cache(false);
sharp.concurrency(1);

/** With the settings that the publisher has for a product's gallery. */
async function encode(master) {
  const { data, info } = await sharp(master).raw().toBuffer({ resolveWithObject: true });
  const at = (width) => sharp(data, { raw: info }).resize(width);
  const avif = { quality: 55, effort: 0, chromaSubsampling: '4:2:0' };
  const jobs = [
    at(1200).webp({ quality: 85, effort: 2 }),
    ...[400, 800, 1440].map((width) => at(width).avif(avif)),
  ];
  const made = await Promise.all(jobs.map((job) => job.toBuffer({ resolveWithObject: true })));
  return made.map((size) => `${size.info.format} ${size.info.width}`).toSorted();
}

let [started, sizes] = [0];
async function work() {
  while (started < Number(total)) sizes = await encode(masters[started++ % masters.length]);
}
const time = await timed(() => Promise.all(many(availableParallelism() + 1, work)));
console.log(JSON.stringify({ time, sizes }));
