import { derivedId } from '@joinery/shared/content/derived-id';
import { safeHtml } from '@joinery/shared/html/safe-html';
import { tidyRichText } from '@joinery/supabase/tools/import/wordpress';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { insert } from '../../support/backend.ts';
import { twoTone } from '../../support/photos.ts';
import { having, importerForFile, jpeg, pairs } from './importer.ts';

const { service, importFiles } = await importerForFile();
const link = (address) => `<a href="${address}">${address}</a>`;

test.each([
  ['[gallery]Oak[contact-form-7 id="4"]', 'Oak', 2],
  ['[vc_row][box]Oak[/box][/vc_row]', 'Oak', 2],
  ['Oak [sic] [1] [see below] [video to follow] [[gallery]]', undefined, 0],
  ['[size W=120] [in mm, t=18] [see https://example.com/?p=1]', undefined, 0],
  ['<a href="/a?filter[wood_kind]=oak">Oak</a>', undefined, 0],
  ['[row][col size="6"]Oak[/col][col size="6"]Ash[/col][/row]', 'Oak\n\nAsh', 3],
  ['[gallery /][gallery columns=2][form id=4]Oak', 'Oak', 3],
  ['[youtube=https://youtu.be/a]', link('https://youtu.be/a'), 1],
  ['[vc_video link="https://youtu.be/a"]', link('https://youtu.be/a'), 1],
  ['[video poster="https://a.bh/a.jpg" src="https://a.bh/a.mp4"]', link('https://a.bh/a.mp4'), 1],
  ['[embed]https://youtu.be/a[/embed]', link('https://youtu.be/a'), 1],
  ['[video mp4="https://example.com/a.mp4"][/video]', link('https://example.com/a.mp4'), 1],
  ['Oak\r\nhttps://vimeo.com/1\r\n', `Oak\r\n${link('https://vimeo.com/1')}`, 1],
  ['<iframe src="https://example.com/map"></iframe>', undefined, 1],
])('%j becomes %j, with %i notes', (exported, expected = exported, count) => {
  const changes = [];
  expect([tidyRichText(exported, changes), changes.length]).toEqual([expected, count]);
});

test('a post from WordPress reads as it did there, and its old address leads to it', async () => {
  const slug = encodeURIComponent('خزائن-خشب').toLowerCase();
  const body_content =
    '[gallery ids="1"]\n\nOne.\n\n<h2>Two</h2>\n[caption width="9"]<img src="a.jpg"> An oak chest[/caption]\n\nThree &amp; four.';
  const excerpt = '<p>Oak &amp; ash [&hellip;]</p>';
  const files = {
    'blogs.json': [{ title: 'Beds &amp; chests &#8211; new', slug, excerpt, body_content }],
    'a.jpg': jpeg,
  };
  const { tables, notes } = await importFiles(files);
  const [post] = tables.blogs;
  expect(post).toMatchObject({ title: 'Beds & chests – new', excerpt: 'Oak & ash […]' });
  expect(post.slug).toMatch(/^[a-z]+-khshb$/);
  expect(
    safeHtml(post.body_content, () => ({ src: '/a', srcWidth: 1, width: 1, height: 1 })),
  ).toMatch(
    /^<p>One.<\/p><h2>Two<\/h2><figure><img .*<figcaption>An oak chest<\/figcaption><\/figure><p>Three &amp; four.<\/p>$/,
  );
  expect(notes).toContainEqual(having('the shortcode [gallery ids="1"] is removed'));
  expect(tables.redirects.map((row) => [decodeURI(row.from_path), row.to_path])).toEqual([
    ['/blog/خزائن-خشب', `/blog/${post.slug}`],
  ]);
  expect(await importFiles(files)).toMatchObject({ added: 0, updated: 0 });
});

test('running it again tidies what 0.1.0 stored, but not what was edited since', async () => {
  const posts = ['Oak &amp; ash', 'Elm &amp; yew'].map((title, place) => ({
    title,
    slug: `post-${place}`,
    content: '[gallery]Words',
  }));
  for (const [place, post] of posts.entries()) {
    const id = derivedId('blogs', 'imported', `[null,null,"${post.title}",null,null,null] 1`);
    await insert(service, 'blogs', { ...post, id, ...(place && { content: '[gallery]Mine' }) });
  }
  const { tables, added } = await importFiles({ 'blogs.json': posts });
  expect([added, pairs(tables.blogs, 'title', 'content')]).toEqual([
    0,
    { 'Oak & ash': 'Words', 'Elm & yew': '[gallery]Mine' },
  ]);
});

test('an animated picture is reported', async () => {
  const frames = [twoTone(60, 40), twoTone(60, 40).flop()].map((one) => one.png().toBuffer());
  const gif = await sharp(await Promise.all(frames), { join: { animated: true } })
    .gif()
    .toBuffer();
  const { notes } = await importFiles({
    'blogs.csv': 'title,slug,image_url\nSaw,saw,a.gif',
    'a.gif': gif,
  });
  expect(notes).toEqual([having('a.gif is animated, and only its first frame is kept')]);
});

test('a published post keeps the number that WordPress gave it, and a draft does not', async () => {
  const files = {
    'blogs.csv':
      'ID,post_title,post_name,post_status\n12,Planing,planing,publish\n13,Secret,secret,draft',
  };
  const { tables } = await importFiles(files);
  expect(pairs(tables.redirects, 'from_path', 'to_path')).toEqual({ '/?p=12': '/blog/planing' });
  expect(await importFiles(files)).toMatchObject({ added: 0, updated: 0 });
});
