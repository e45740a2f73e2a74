// Hugo builds the same posts, in English only and in a bare template, as a bar for our edits.
import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { timed } from './figures.ts';

export const hugoVersion = () =>
  /v[\d.]+/.exec(spawnSync('hugo', ['version'], { encoding: 'utf8' }).stdout ?? '')?.[0];

const page = (body) => `<!doctype html><title>{{ .Title }}</title><h1>{{ .Title }}</h1>${body}`;

/** Builds once. Returns a function that edits a title, and resolves to the time of the rebuild. */
export async function hugoBeside(stack) {
  const folder = join(stack.scratch, 'hugo');
  function write(file, text) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  const writePost = ({ slug, title, date, body_content }) =>
    write(`content/blog/${slug}.html`, `${JSON.stringify({ title, date })}\n${body_content}`);
  const build = () => promisify(execFile)('hugo', ['--quiet'], { cwd: folder });

  const published = stack.service().from('blogs').select('slug, title, date, body_content');
  const { data: posts } = await published.like('slug', 'post-%').throwOnError();
  for (const post of posts) writePost(post);
  write('config.toml', 'baseURL = "http://127.0.0.1/"\ndisableKinds = ["taxonomy", "term"]\n');
  write('layouts/_default/single.html', page('{{ .Content }}'));
  write(
    'layouts/_default/list.html',
    page('{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}'),
  );
  await build();
  assert.equal(globSync('public/blog/*/index.html', { cwd: folder }).length, posts.length);

  async function rebuild() {
    const title = `Edit ${crypto.randomUUID()}`;
    writePost({ ...posts[0], title });
    const time = await timed(build);
    const built = readFileSync(join(folder, `public/blog/${posts[0].slug}/index.html`), 'utf8');
    assert(
      built.includes(title) && built.includes(posts[0].body_content),
      'Hugo left the edit out.',
    );
    return time;
  }
  return { postCount: posts.length, rebuild };
}
