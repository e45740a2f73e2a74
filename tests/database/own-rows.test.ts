// The role `photos`, which writes only rows of its own, and the photos that wait for approval.
import { galleryTables } from '@joinery/shared/content/content-types';
import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import { beforeEach, expect, test } from 'vitest';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { backUp, emptyProject, restore } from '../support/backups.ts';
import { exampleRow } from '../support/example-rows.ts';
import { mutation, pusher } from '../support/mutations.ts';
import { temporaryFolder } from '../support/stack.ts';

const backend = await backendForFile();
const { query, visitor, service } = backend;
const ali = await backend.newAccount({ role: 'photos' });
const badr = await backend.newAccount({ role: 'photos' });
const editor = await backend.newAccount({ role: 'editor' });

beforeEach(() => emptyProject(query));

const refused = 'refused 42501';
async function push({ client }, ...operations) {
  const [{ status, code }] = await pusher(client).push(mutation(operations));
  return [status, code].join(' ').trim();
}
const create = (table, values, rest) => ({ kind: 'create', table, id: newId(), values, ...rest });
const edit = (kind, { table, id }, values, base = {}) => ({ kind, table, id, base, values });
const stored = ({ table, id }) => readRow(service, table, id);
const draftProject = (values) =>
  create('projects', { title: 'Majlis', slug: newId(), is_draft: true, ...values });
const photoOf = ({ id }, values, rest) =>
  create('project_gallery', { project_id: id, image_url: 'a.jpg', ...values }, rest);
const publishedProject = () => insert(service, 'projects', { title: 'Villa', slug: newId() });
const holdPhotos = () => insert(service, 'site_settings', { are_workshop_photos_held: true });
const siteVersion = async () => (await visitor.rpc('site_version').throwOnError()).data;

test.each(galleryTables)('a photo in %s is its author’s, whatever is sent', async (table) => {
  const photo = await insert(ali.client, table, {
    ...(await exampleRow(service, table)),
    added_by: badr.id,
  });
  const row = { table, id: photo.id };
  await editor.client.from(table).update({ added_by: editor.id }).eq('id', row.id).throwOnError();
  expect(await readRow(visitor, table, row.id)).toMatchObject({ added_by: ali.id });

  for (const kind of ['update', 'delete', 'restore', 'create'])
    expect(await push(badr, edit(kind, row, { added_by: badr.id }))).toBe(refused);
  expect(await push(ali, edit('update', row, { caption: 'Oak' }))).toBe('applied');
  expect(await push(ali, edit('delete', row, {}, { added_by: null }))).toBe('applied');

  const trashOf = async ({ client }) =>
    (await client.rpc('list_trash', { protocol }).throwOnError()).data.entries.map(({ id }) => id);
  expect([await trashOf(ali), await trashOf(badr)]).toEqual([[row.id], []]);
  expect(await push(badr, edit('restore', row))).toBe(refused);
  expect(await push(editor, edit('restore', row))).toBe('applied');
  expect(await stored(row)).toMatchObject({ caption: 'Oak', added_by: ali.id });
});

test('a project is the workshop’s until it is published or given a time', async () => {
  const later = { publish_at: '2999-01-01T00:00:00Z' };
  const project = draftProject();
  const subject = create('project_subjects', {
    project_id: project.id,
    trade: 'interior-fitouts-bahrain',
  });
  const photo = photoOf(project);
  expect(await push(ali, draftProject({ is_draft: false }))).toBe(refused);
  expect(await push(ali, draftProject(later))).toBe(refused);
  expect(await push(ali, project, subject, photo)).toBe('applied');
  expect(await push(badr, edit('delete', subject))).toBe(refused);

  for (const values of [later, { is_draft: false }]) {
    expect(await push(ali, edit('update', project, values, { is_draft: true }))).toBe(refused);
    const { error } = await ali.client.from('projects').update(values).eq('id', project.id);
    expect(error?.code).toBe('42501');
  }

  const deletion = { ...edit('delete', project), children: [subject.id, photo.id] };
  expect(await push(ali, deletion, edit('delete', subject), edit('delete', photo))).toBe('applied');
  expect(await push(ali, edit('restore', project))).toBe('applied');
  expect(await stored(subject)).not.toBeNull();

  expect(await push(editor, edit('update', project, later))).toBe('applied');
  expect(await push(ali, edit('update', project, { place: 'Saar' }))).toBe(refused);
  expect(await push(ali, edit('delete', subject))).toBe(refused);
  expect(await push(ali, edit('update', photo, { caption: 'Oak' }))).toBe('applied');
});

test.each([
  ['photo', (project) => photoOf(project)],
  ['review', ({ id }) => create('testimonials', { name: 'Sam', quote: 'Good', project_id: id })],
])('deleting its project cannot touch someone else’s %s', async (_what, attached) => {
  const project = draftProject();
  const other = attached(project);
  await push(ali, project);
  await push(editor, other);
  expect(await push(ali, edit('delete', project))).toBe(refused);
  expect((await ali.client.from('projects').delete().eq('id', project.id)).error?.code).toBe(
    '42501',
  );
  expect(await stored(other)).toMatchObject({ project_id: project.id });
});

test('its photo goes last if its place is taken, and moves only its own', async () => {
  const project = await publishedProject();
  const at = (caption, position, rest) => photoOf(project, { caption, position }, rest);
  const order = async () =>
    (await query('select caption || position as place from project_gallery order by position')).map(
      ({ place }) => place,
    );
  const [cover, first] = [at('cover', 0), at('first', 1, { append: {} })];
  await push(editor, cover);
  await push(ali, first);
  await push(editor, at('theirs', 2));
  await push(ali, at('second', 2, { append: { after: first.id } }));
  await push(ali, at('pushy', 0));
  expect(await order()).toEqual(['cover0', 'first1', 'theirs2', 'second3', 'pushy4']);

  await push(ali, at('between', 3));
  expect((await order()).slice(3)).toEqual(['between3', 'second4', 'pushy5']);
  expect(await push(ali, edit('update', cover, { position: 9 }))).toBe(refused);
});

test.each(galleryTables)('a held photo in %s is off the site until approved', async (table) => {
  await holdPhotos();
  const photo = create(table, { ...(await exampleRow(service, table)), is_draft: false });
  const snapshot = async () => ({ ...(await visitor.rpc('site_snapshot')).data, now: null });
  const before = await snapshot();
  expect(await push(ali, photo)).toBe('applied');
  expect(await snapshot()).toEqual(before);

  const approval = edit('update', photo, { is_draft: false }, { is_draft: true });
  expect(await push(ali, approval)).toBe(refused);
  const { error } = await ali.client.from(table).update({ is_draft: false }).eq('id', photo.id);
  expect(error?.code).toBe('42501');
  // A restored database has no receipt, so the device sends its photo again.
  expect(await push(ali, photo)).toBe('applied');
  expect(await readRow(visitor, table, photo.id)).toBeNull();

  expect(await push(editor, approval)).toBe('applied');
  await push(ali, edit('update', photo, { position: 5 }));
  expect(await readRow(visitor, table, photo.id)).toMatchObject({ position: 5 });

  const approved = await siteVersion();
  expect(await push(ali, edit('update', photo, { caption_ar: 'بلوط' }))).toBe('applied');
  expect(await readRow(visitor, table, photo.id)).toBeNull();
  expect(await siteVersion()).not.toEqual(approved);
  expect(await push(ali, edit('delete', photo, {}, { is_draft: false }))).toBe('applied');
});

test('a draft project’s photos are not held, and none is published by a detour', async () => {
  const settings = await holdPhotos();
  const [project, published] = [draftProject(), await publishedProject()];
  const [photo, editors] = [photoOf(project), photoOf(published)];
  await push(ali, project, photo);
  await push(editor, editors);
  expect([await stored(photo), await stored(editors)]).toMatchObject([
    { is_draft: false },
    { is_draft: false },
  ]);

  await push(ali, edit('update', photo, { project_id: published.id }, { project_id: project.id }));
  expect(await stored(photo)).toMatchObject({ project_id: published.id, is_draft: true });

  await service.from('site_settings').delete().eq('id', settings.id).throwOnError();
  await push(ali, edit('delete', photo));
  expect(await push(ali, edit('restore', photo, { is_draft: false }))).toBe('applied');
  expect(await stored(photo)).toMatchObject({ is_draft: true });
});

test('a change finds a file that someone else uploaded', async () => {
  await editor.client.storage
    .from('projects')
    .upload('a.webp', Buffer.from('picture'), { contentType: 'image/webp' });
  const change = mutation([photoOf(await publishedProject())], { files: ['projects/a.webp'] });
  expect(await pusher(ali.client).statuses(change)).toEqual(['applied']);
});

test('a backup keeps who added a photo, and that it waits', async () => {
  using folder = temporaryFolder();
  await holdPhotos();
  const photo = photoOf(await publishedProject());
  await push(ali, photo);
  await backUp(service, `${folder.path}/backup.tar.gz`);
  await emptyProject(query);
  await restore(service, `${folder.path}/backup.tar.gz`);
  expect(await stored(photo)).toMatchObject({ added_by: ali.id, is_draft: true });
});

test('an editor’s change carries its redirect, its category and its tile with it', async () => {
  const product = create('product_categories', { category_name: 'Doors', category_slug: 'doors' });
  const tile = create('home_products', { category_id: product.id });
  await push(editor, product, tile);
  await push(editor, edit('update', tile, { slug: 'oak-doors' }));
  expect(await query('select from_path, to_path from redirects')).toEqual([
    { from_path: '/product/doors', to_path: '/product/oak-doors' },
  ]);
  await push(editor, edit('delete', product));
  expect(await stored(tile)).toBeNull();
  await push(editor, edit('restore', product));
  expect(await stored(tile)).toMatchObject({ category_id: product.id });
});

test('the company’s mail falls back only to those who may read enquiries', async () => {
  const sales = await backend.newAccount({ role: 'sales' });
  const { data } = await service.rpc('company_contacts').throwOnError();
  expect(data.administrators).toEqual([backend.project.secrets.adminEmail, sales.email]);
});
