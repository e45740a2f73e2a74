import { rmSync } from 'node:fs';
import { bundleState } from '../../scripts/bundles.ts';
import { startStack, temporaryFolder } from '../support/stack.ts';
import { seconds, spread, timed } from './figures.ts';

export async function starting({ report }) {
  using data = temporaryFolder();
  async function start() {
    let stack;
    const time = await timed(
      async () => (stack = await startStack(data.path, { SAMPLE_CONTENT: 'true' })),
    );
    await stack.stop();
    return time;
  }

  rmSync(bundleState, { recursive: true, force: true });
  report('First start: database, sample, bundles, publish', seconds(await start()));
  report('A later start', spread([await start(), await start(), await start()], seconds));
}
