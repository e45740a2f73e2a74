// What each part is given: the sizes, filled stacks, and ways to print a figure.
import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { todayInBahrain } from '@joinery/shared/text/dates';
import project from '../../package.json' with { type: 'json' };
import { projectRoot, startStack, temporaryFolder } from '../support/stack.ts';
import { asMaster, fillFolder } from './content.ts';
import { megabytes } from './figures.ts';
import { untilPublished } from './served.ts';

const cache = join(projectRoot, 'node_modules/.cache/bench');
const lightWidth = 96;
const sources = [
  'supabase/{local,migrations}/*',
  'site/publish/picture-{cache,sizes}.ts',
  'tests/support/busy-*',
  'tests/bench/content.ts',
];

/** Filled folders are kept until what makes them changes. */
function keptFolder(photos) {
  const files = globSync(sources, { cwd: projectRoot }).toSorted();
  const bytes = [...files.map((file) => readFileSync(join(projectRoot, file))), ...photos];
  const name = hash('sha256', Buffer.concat(bytes)).slice(0, 16);
  for (const older of globSync('*', { cwd: cache }))
    if (older !== name) rmSync(join(cache, older), { recursive: true });
  return join(cache, name);
}

/** As `npm start` runs it, on a day that has had its backup, which would fall inside some measure. */
export function startAsUsual(dataDir, settings) {
  mkdirSync(join(dataDir, 'backups'), { recursive: true });
  writeFileSync(join(dataDir, `backups/daily-${todayInBahrain()}.tar.gz`), '');
  const command = [process.execPath, ...project.scripts.start.split(' ').slice(1)];
  return startStack(dataDir, settings, command);
}

/** The highest resident size of a process and its children. Only Linux keeps it. */
export function peakMemory(pid) {
  if (process.platform !== 'linux') return Number.NaN;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  const own = 1024 * /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
  return children.reduce((sum, child) => sum + peakMemory(child), own);
}

const report = (label, figure) => console.log(label.padEnd(58), figure);
const step = (name) => console.error(`  (${name})`);

export function harness({ photos, isQuick, from }) {
  const large = isQuick ? 3 : 10;
  const [verdicts, peaks] = [[], []];
  const running = new Map();

  async function filledFolder(factor) {
    const kept = join(from ?? keptFolder(photos), `x${factor}`);
    if (existsSync(kept)) return kept;
    step(`making the content at ${factor}×, which is kept for later runs`);
    const unfinished = join(dirname(kept), `unfinished-x${factor}`);
    rmSync(unfinished, { recursive: true, force: true });
    mkdirSync(unfinished, { recursive: true });
    const masters = await Promise.all(photos.map((photo) => asMaster(photo, lightWidth)));
    await fillFolder(unfinished, factor, masters);
    {
      await using stack = await startAsUsual(unfinished);
      await untilPublished(stack);
    }
    for (const name of ['published', 'bundles', 'backups'])
      rmSync(join(unfinished, name), { recursive: true, force: true });
    renameSync(unfinished, kept);
    return kept;
  }

  async function start(factor) {
    const kept = await filledFolder(factor);
    step(`starting at ${factor}×`);
    await using starting = new AsyncDisposableStack();
    const { path } = starting.use(temporaryFolder());
    cpSync(kept, join(path, 'data'), { recursive: true });
    const stack = starting.use(await startAsUsual(join(path, 'data')));
    await untilPublished(stack);
    running.set(factor, { stack: { ...stack, scratch: path }, owner: starting.move() });
  }

  async function stop(factor) {
    await running.get(factor).owner.disposeAsync();
    running.delete(factor);
  }

  return {
    photos,
    isQuick,
    /** The factor that stands for "ten times". */
    large,
    /** How many runs to make, where the full form makes this many. */
    runs: (full) => (isQuick ? Math.ceil(full / 3) : full),
    step,
    report,
    /** Prints a figure that has an aim. */
    judge(label, figure, aim, isReached) {
      verdicts.push({ label, isReached });
      report(label, `${figure}; aim ${aim}: ${isReached ? 'reached' : 'MISSED'}`);
    },
    verdicts,
    peaks,
    /** Both sizes at once, since each keeps only about one core busy. */
    fill: () => Promise.all([1, large].map(filledFolder)),
    /**
     * A published stack, on a copy of a busy project whose pictures are 96 pixels wide. Its `scratch`
     * is a folder for browser profiles. The quick form keeps it for the next part, unless this one
     * adds much content and so sets `isGrown`. Its memory then does not count as that of its size.
     */
    async filledStack(factor, { isGrown } = {}) {
      if (!running.has(factor)) await start(factor);
      const { stack } = running.get(factor);
      return {
        ...stack,
        scratch: mkdtempSync(join(stack.scratch, 'part-')),
        async [Symbol.asyncDispose]() {
          try {
            if (factor === large && !isGrown) {
              peaks.push(peakMemory(stack.run.child.pid));
              report(`  Peak memory at ${large}×`, megabytes(peaks.at(-1)));
            }
            assert.doesNotMatch(stack.run.output, /^(Warning|Publishing failed)/m);
          } finally {
            if (!isQuick || isGrown) await stop(factor);
          }
        },
      };
    },
    [Symbol.asyncDispose]: () => Promise.all([...running.keys()].map(stop)),
  };
}
