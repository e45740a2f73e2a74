import { join } from 'node:path';
import { builtBundles } from '@joinery/site/publish/built-bundles';
import { adminBundle, withBundles } from './bundles.ts';
import { runStack } from './run-stack.ts';
import { hostSiteInThread } from './site-thread.ts';

// React and Vike read this when the built site is loaded.
process.env['NODE_ENV'] = 'production';

await runStack(hostSiteInThread, async (settings, _site, dataDir) => ({
  pageFiles: await withBundles(() => builtBundles(adminBundle, settings, join(dataDir, 'bundles'))),
  releases: 'published',
}));
