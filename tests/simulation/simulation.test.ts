// SEEDS=1-2000 runs those seeds in place of the usual few. One seed alone is shrunk if it fails.
import { setFlagsFromString } from 'node:v8';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { preparedFolder } from '../support/prepared-backend.ts';
import { castOf, products } from './cast.ts';
import keptScenarios from './kept-scenarios.json' with { type: 'json' };
import { playQuoting, quotingScenarios } from './quoting.ts';
import { play, scenarios } from './scenario.ts';
import { openServer } from './server.ts';

const [first, last = first] = (process.env.SEEDS ?? '14-29').split('-').map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
// Optimising PostgreSQL's WebAssembly takes some seconds, which only a long run wins back.
if (seeds.length >= 50) setFlagsFromString('--no-liftoff');

const folder = preparedFolder();
const server = await openServer(folder.path);
afterAll(async () => {
  await server[Symbol.asyncDispose]();
  folder.remove();
});

const happened = new Set();
const note = (event) => happened.add(event);

/** Resolves to true, or rejects with the reason first, where a reporter shows it at once. */
async function holds(seed, scenario, check) {
  const settings = { seed, numRuns: 1, endOnFailure: seeds.length > 1 };
  try {
    await fc.assert(fc.property(scenario, check), settings);
    return true;
  } catch (error) {
    throw new Error(error.cause?.message ?? error.message, { cause: error });
  }
}

test.each(seeds)('seed %i loses nothing', { timeout: 900_000 }, async (seed) => {
  expect(await holds(seed, scenarios, (steps) => play(server, steps, castOf(seed), note))).toBe(
    true,
  );
});

// In 251 and 1177, a pull brings another device's work while a change to the draft is still unsent.
test.each(process.env.SEEDS ? seeds : [1, 2, 3, 251, 1177])(
  'seed %i loses no revision, and changes none that was sent',
  { timeout: 900_000 },
  async (seed) => {
    expect(await holds(seed, quotingScenarios, (steps) => playQuoting(server, steps))).toBe(true);
  },
);

test.each(Object.entries(keptScenarios))('%s', async (_name, steps) => {
  await expect(play(server, steps, products, note)).resolves.toBeUndefined();
});

test.runIf(first <= 14 && last >= 29)('each fault, outcome and answer really occurred', () => {
  expect([...happened]).toEqual(
    expect.arrayContaining([
      'request lost',
      'reply lost: sync_push',
      'reply lost: sync_pull',
      'reply lost: object',
      'late repeat: sync_push',
      'late repeat: object',
      'cut off: sync_push',
      'cut off: sync_pull',
      'no room for a save',
      'says that it is nearly full',
      'says that it is wholly full',
      'crash',
      'crash in a save',
      'token refused',
      'password asked for',
      'edit in SQL',
      'restore',
      'applied',
      'blocked',
      'conflict',
      'refused',
      'refused as sales',
      'refused as photos',
      'upload refused',
      'file already there',
      'file missing',
      'pull from zero',
      'sent again after a restore',
      'undo',
      'restored from the trash',
      'keep mine',
      'keep theirs',
      'edit',
      'open my version',
      'try again',
      'discard',
      'keep it',
      'delete anyway',
      'restore with mine',
      'let it go',
      'move photos',
      'forwarded',
      'approved',
      'wrote as editor',
      'wrote as photos',
    ]),
  );
});
