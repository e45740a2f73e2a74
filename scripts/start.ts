import { builtBundles } from '@joinery/site/publish/built-bundles';
import { adminBundle, ensureBundles } from './bundles.ts';
import { runStack } from './run-stack.ts';

// React and Vike read this when the built site is loaded.
process.env['NODE_ENV'] = 'production';

await runStack(async (backend) => {
  await ensureBundles(console.log);
  return { writePages: await builtBundles(adminBundle, backend), releases: 'published' };
});
