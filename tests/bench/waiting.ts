// A visitor asks for one page after another, while the server is idle and while it publishes.
import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { add } from '../support/stack.ts';
import { posts } from './content.ts';
import { inTurn, median, megabytes, milliseconds, spread, timed } from './figures.ts';
import { peakMemory } from './harness.ts';
import { edits, prepareEdit, untilPublished } from './served.ts';

const everyPage = {
  table: 'site_settings',
  find: (rows) => rows,
  change: (_, words) => ({ company_name: words }),
  pages: ['/blog/post-1', '/product/category-1', '/'],
};

/** The waits during `work`, and for a second after it, when the old site is cleared away. */
async function waitsDuring(stack, postCount, work) {
  let isDone = false;
  const waits = [];
  async function visit() {
    for (let visited = 0; ; visited++) {
      if (isDone) return;
      const path = `${visited % 2 ? '/ar' : ''}/blog/post-${Math.floor(Math.random() * postCount)}`;
      waits.push(
        await timed(async () => {
          const response = await stack.get(path, { headers: { 'accept-encoding': 'br, gzip' } });
          assert(
            response.ok && (await response.text()).includes('</html>'),
            `${path} was not served.`,
          );
        }),
      );
      await wait(10);
    }
  }
  const working = work().then(() => wait(1000));
  await Promise.all([visit(), working.finally(() => (isDone = true))]);
  return waits;
}

export async function waiting({ filledStack, large, runs, step, report, judge }) {
  await using stack = await filledStack(large, { isGrown: true });
  const total = 300 * large;
  step(`growing to ${total} posts`);
  const more = posts(total).slice(100 * large);
  while (more.length > 0) await add(stack, 'blogs', more.splice(0, 500));
  await untilPublished(stack);
  assert((await stack.get(`/blog/post-${total - 1}`)).ok);
  await wait(2000);

  step('visiting');
  const idle = await waitsDuring(stack, total, () => wait(1000));
  report(`A visitor’s wait among ${total} posts, idle`, spread(idle, milliseconds));
  for (const [name, kind, count] of [
    ['one title', edits['A post’s title'], runs(5)],
    ['every page', everyPage, runs(2)],
  ]) {
    const rounds = await inTurn(count, async () =>
      waitsDuring(stack, total, await prepareEdit(stack, kind)),
    );
    const waits = rounds.flat();
    judge(
      `A visitor’s wait while ${name} is published`,
      spread(waits, milliseconds),
      'the worst within 100 ms of idle',
      Math.max(...waits) - median(idle) <= 100,
    );
  }
  report(`  Peak memory with ${total} posts`, megabytes(peakMemory(stack.run.child.pid)));
}
