import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot, temporaryFolder } from '../tests/support/stack.ts';
import { viteBuilds } from './vite-builds.ts';

function project(folder, config) {
  const vite = realpathSync(join(projectRoot, 'site/node_modules/vite'));
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(vite, join(folder, 'node_modules/vite'), 'junction');
  writeFileSync(join(folder, 'index.html'), '<p>Oak</p>');
  writeFileSync(join(folder, 'vite.config.mjs'), `${config}; export default {};`);
  return folder;
}

test('a build that fails names its cause, and leaves no other build running', async () => {
  using scratch = temporaryFolder();
  const broken = project(join(scratch.path, 'broken'), 'throw new Error("No timber")');
  const slow = project(
    join(scratch.path, 'slow'),
    'await new Promise((resolve) => setTimeout(resolve, 500))',
  );
  await expect(viteBuilds([broken, slow], scratch.path)).rejects.toThrow(
    /^Building broken failed\.[^]*No timber/,
  );
  expect(existsSync(join(slow, 'dist/index.html'))).toBe(true);
});
