// A static host's build, with no cache, between a backend and a live site that count its requests.
import assert from 'node:assert/strict';
import { cpSync, existsSync, globSync, readFileSync, rmSync } from 'node:fs';
import { extname, join } from 'node:path';
import { projectRoot, runCommand } from '../support/stack.ts';
import { startVendor } from '../support/vendor.ts';
import { seconds, timed } from './figures.ts';
import { edits, prepareEdit } from './served.ts';

const types = {
  '.avif': 'image/avif',
  '.jpg': 'image/jpeg',
  '.json': 'application/json',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.webp': 'image/webp',
};

export async function building({ filledStack, step, report, judge }) {
  await using stack = await filledStack(1);
  const deployed = join(stack.scratch, 'deployed');
  let [masters, copied] = [0, new Set()];

  await using backend = await startVendor(async ({ path, headers, body }) => {
    if (path.startsWith('/storage/') && !path.includes('.pdf')) masters++;
    const request = path.startsWith('/rest/') ? { method: 'POST', body } : {};
    const answer = await fetch(stack.apiUrl + path, { headers, ...request });
    const type = { 'content-type': answer.headers.get('content-type') };
    return new Response(answer.body, { status: answer.status, headers: type });
  });
  await using site = await startVendor(({ path }) => {
    const [file, type] = [join(deployed, decodeURIComponent(path)), types[extname(path)]];
    if (!type || !existsSync(file)) return new Response(null, { status: 404 });
    copied.add(file);
    return new Response(readFileSync(file), { headers: { 'content-type': type } });
  });

  /** A picture in the result that was not copied from the live site can only have been encoded. */
  async function buildAndDeploy(name) {
    step(`the ${name} build`);
    [masters, copied] = [0, new Set()];
    const time = await timed(async () => {
      const [status, output] = await runCommand('build', {
        DATA_DIR: join(stack.scratch, name),
        SITE_URL: site.url,
        SUPABASE_URL: backend.url,
        SUPABASE_PUBLISHABLE_KEY: stack.publishableKey,
      });
      assert(status === 0 && output.includes('Wrote '), output);
    });
    rmSync(deployed, { recursive: true, force: true });
    cpSync(join(projectRoot, 'dist'), deployed, { recursive: true });
    const pictures = globSync('pictures/*', { cwd: deployed }).toSorted();
    const encodes = pictures.filter((file) => !copied.has(join(deployed, file))).length;
    return { time, pictures, encodes, masters };
  }
  const counts = (build) =>
    `${build.encodes} files encoded, ${build.masters} masters downloaded, in ${seconds(build.time)}`;

  // The first build has no site to copy from, and so shows that both counts work.
  const first = await buildAndDeploy('first');
  assert(first.masters >= 500 && first.encodes >= 1000, counts(first));
  for (const kind of Object.values(edits)) await (await prepareEdit(stack, kind))();
  const second = await buildAndDeploy('second');

  const [title] = /Edit \w{8}/.exec(await stack.html('/blog/post-0'));
  assert(readFileSync(join(deployed, 'blog/post-0.html'), 'utf8').includes(title));
  assert.deepEqual(second.pictures, first.pictures);
  report('A static host’s first build', counts(first));
  judge(
    'Its next, with only words changed',
    counts(second),
    'none',
    second.encodes + second.masters === 0,
  );
}
