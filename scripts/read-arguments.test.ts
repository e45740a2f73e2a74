// Runs the real npm, since these tests are about how it rewrites a command line.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { temporaryFolder } from '../tests/support/stack.ts';

const folder = temporaryFolder();
afterAll(folder.remove);
const write = (name, text) => writeFileSync(join(folder.path, name), text);
write('package.json', JSON.stringify({ scripts: { try: 'node try.mjs' } }));
write('plain-npmrc', '');
write('agreeing-npmrc', 'yes=true');
write(
  'try.mjs',
  `import { readArguments } from '${import.meta.resolve('./read-arguments.ts')}';
  try {
    const { positionals, values } = readArguments('npm run try -- <file>', ['dry-run', 'yes', 'site'], 1);
    console.log(JSON.stringify([positionals, values]));
  } catch (error) {
    console.log(error.message);
  }`,
);

function typed(line, npmrc = 'plain-npmrc') {
  const env = { PATH: process.env.PATH, npm_config_userconfig: join(folder.path, npmrc) };
  const words = ['run', '-s', 'try', ...line.split(' ')];
  return new Promise((resolve) => {
    execFile('npm', words, { cwd: folder.path, env }, (_error, output) => resolve(output.trim()));
  });
}

test.each([
  ['a --dry-run --site=b --yes', { 'dry-run': true, site: 'b', yes: true }],
  ['-- a --dry-run --site b', { 'dry-run': true, site: 'b' }],
])('"%s" is read whole', async (line, values) => {
  expect(JSON.parse(await typed(line))).toEqual([['a'], values]);
});

test.each([
  ['a --site b', 'npm took --site away from its value'],
  ['a --dryrun', 'no option --dryrun'],
  ['a --with-deleted', 'no option --with-deleted'],
  ['-- a --dryrun', "Unknown option '--dryrun'"],
  ['-- —dry-run', 'does not understand “—dry-run”'],
])('"%s" is refused, with the right spelling', async (line, reason) => {
  const output = await typed(line);
  expect(output).toContain(reason);
  expect(output).toContain('Nothing was done. Usage: npm run try -- <file>');
});

test('a standing yes in an .npmrc answers none of our questions', async () => {
  expect(await typed('a', 'agreeing-npmrc')).toBe('[["a"],{}]');
});
