import { expect, test } from 'vitest';
import { createLoop } from './loop.ts';

function loopOver(round) {
  const delays = [];
  let asleep = Promise.withResolvers();
  const after = (delay) => {
    delays.push(delay);
    asleep.resolve();
    asleep = Promise.withResolvers();
    return () => {};
  };
  return { loop: createLoop(round, { after }), delays, slept: () => asleep.promise };
}

test('failures are retried ever more slowly, and success starts afresh', async () => {
  const works = [false, false, false, false, false, false, false, true, false];
  const { loop, delays, slept } = loopOver(() =>
    works.shift() ? Promise.resolve(5) : Promise.reject(new Error('Away')),
  );
  while (works.length > 0) {
    loop.wake();
    await slept();
  }
  expect(delays).toEqual([1000, 2000, 4000, 8000, 16_000, 30_000, 30_000, 5, 1000]);
});

test('wakes during a round give one more round, after it', async () => {
  const events = [];
  const { loop, slept } = loopOver(async () => {
    events.push('start');
    await Promise.resolve();
    events.push('end');
    return 5;
  });
  for (let wake = 0; wake < 3; wake++) loop.wake();
  await slept();
  await loop.stop();
  loop.wake();
  expect(events).toEqual(['start', 'end', 'start', 'end']);
});
