import { readSite } from '@joinery/supabase/tools/import/read-site';
import sharp from 'sharp';
import { beforeEach, expect, test } from 'vitest';
import { siteUrl, vendorForFile } from '../../support/backend.ts';
import { uploadPicture, twoTone } from '../../support/photos.ts';
import { importerForFile, jpeg, uuid } from './importer.ts';

const { service, target, run, importFiles, move } = await importerForFile();

const oldSite = { isRefusing: false, tables: {} };
const oldUrl = await vendorForFile(({ path }) => {
  const { pathname, searchParams } = new URL(path, 'http://old');
  if (pathname.endsWith('/oak.jpg'))
    return new Response(oldSite.isRefusing ? null : jpeg, {
      status: oldSite.isRefusing ? 403 : 200,
    });
  const rows = oldSite.tables[pathname.replace('/rest/v1/', '')];
  // A project that gives two rows a request.
  const offset = Number(searchParams.get('offset'));
  return rows
    ? Response.json(rows.slice(offset, offset + 2))
    : Response.json({ code: 'PGRST205' }, { status: 404 });
});
beforeEach(() => {
  oldSite.isRefusing = false;
});

test('a run that was cut off is finished by the next, and so is a picture that its server refused', async () => {
  const files = {
    'product_categories.csv': 'id,category_name\n1,Doors',
    'product_gallery.csv': ['category_id,image_url', ...Array(45).fill(`1,${oldUrl}/oak.jpg`)].join(
      '\n',
    ),
  };
  oldSite.isRefusing = true;
  const progress = (table) => table === 'product_gallery' && expect.fail('Cut off');
  await expect(importFiles(files, { progress })).rejects.toThrow('Cut off');
  oldSite.isRefusing = false;
  const { present, tables } = await importFiles(files);
  expect(present).toBe(21);
  expect(tables.product_gallery.map(({ image_url }) => image_url.includes('/imported/'))).toEqual(
    Array(45).fill(true),
  );
});

/** A JPEG with one more segment. */
function withSegment(plain, marker, body) {
  const head = Buffer.from([0xff, marker, 0, body.length + 2]);
  return Buffer.concat([
    plain.subarray(0, 2),
    head,
    Buffer.from(body, 'latin1'),
    plain.subarray(2),
  ]);
}

test('no picture keeps metadata, nor does one that 0.1.0 stored or backed up', async () => {
  const plain = await twoTone(60, 40).jpeg().toBuffer();
  const iptc = withSegment(
    plain,
    0xed,
    'Photoshop 3.0\x008BIM\x04\x04\0\0\0\0\0\x0a\x1c\x02\x5a\0\x05Sitra',
  );
  const pictures = {
    'iptc.jpg': iptc,
    'comment.jpg': withSegment(plain, 0xfe, 'Sitra'),
    'trailer.png': Buffer.concat([await twoTone(60, 40).png().toBuffer(), Buffer.from('Sitra')]),
    'exif.webp': await twoTone(60, 40)
      .withExif({ IFD0: { Artist: 'Sitra' } })
      .webp()
      .toBuffer(),
  };
  const earlier = await uploadPicture(service, 'blogs', iptc, `imported/${'0'.repeat(32)}.jpg`);
  const { tables } = await importFiles({
    ...pictures,
    'about_team.json': Object.keys(pictures).map((name) => ({ name, image_url: name })),
  });
  const urls = [earlier, ...tables.about_team.map(({ image_url }) => image_url)];
  for (const url of urls) {
    const bytes = Buffer.from(await (await fetch(url)).bytes());
    expect([(await sharp(bytes).metadata()).width, bytes.includes('Sitra')]).toEqual([60, false]);
  }
  expect(urls).toHaveLength(5);

  const backedUp = await uploadPicture(service, 'blogs', iptc, `imported/${'1'.repeat(32)}.jpg`);
  await uploadPicture(service, 'blogs', Buffer.from('Damaged'), `imported/${'2'.repeat(32)}.jpg`);
  await move();
  const bytes = Buffer.from(await (await fetch(backedUp)).bytes());
  expect([(await sharp(bytes).metadata()).width, bytes.includes('Sitra')]).toEqual([60, false]);
});

test('a running site is read to its last row, and its rows cannot name a file here', async () => {
  const pictures = [
    '/oak.jpg',
    import.meta.filename,
    null,
    null,
    `${siteUrl}/storage/v1/object/public/team/oak.jpg`,
  ];
  oldSite.tables = {
    about_team: pictures.map((image_url, index) => ({ id: uuid(index), name: 'Sam', image_url })),
  };
  const { tables, notes } = await run((report) => readSite(oldUrl, 'sb_publishable_old', report), {
    siteUrl: oldUrl,
    projectUrl: oldUrl,
  });
  expect(tables.about_team.map(({ image_url }) => image_url)).toEqual([
    expect.stringContaining('/imported/'),
    null,
    null,
    null,
    expect.stringContaining('/imported/'),
  ]);
  expect(notes).toContainEqual(expect.stringMatching(/^about_team:2: .*its server answered 404/));
});

test('a picture that the running site refuses for now is not given up for its former address', async () => {
  const image_url = `${target.apiUrl}/storage/v1/object/public/team/oak.jpg`;
  oldSite.tables = { about_team: [{ id: uuid(1), name: 'Sam', image_url }] };
  oldSite.isRefusing = true;
  const { tables } = await run((report) => readSite(oldUrl, 'sb_publishable_old', report), {
    projectUrl: oldUrl,
  });
  expect(tables.about_team).toMatchObject([{ image_url }]);
});
