import { derivedId } from '@joinery/shared/content/derived-id';
import { translationState } from '@joinery/shared/content/translation';
import { readTables } from '@joinery/supabase/tools/stored';
import { expect, test } from 'vitest';
import { insert } from '../../support/backend.ts';
import { having, importerForFile, jpeg, pairs, uuid } from './importer.ts';

const { service, query, importFiles, move } = await importerForFile();

/** Stores a row as 0.1.0 did one with that number. */
const addAsBefore = (table, number, values) =>
  insert(service, table, { id: derivedId(table, 'imported', number), ...values });

test('a second run leaves out what was deleted here, until it is asked to bring that back', async () => {
  const files = { 'blogs.csv': 'title,slug\nOak,oak\nAsh,ash' };
  await importFiles(files);
  await service.from('blogs').delete().eq('slug', 'ash');
  expect(await importFiles(files)).toMatchObject({
    added: 0,
    notes: [expect.stringContaining('blogs.csv:3: skipped: it was deleted here')],
  });
  expect((await importFiles(files, { withDeleted: true })).tables.blogs).toHaveLength(2);
});

const sheets = ['Doors', 'Beds'].map((name) => ({
  'product_categories.csv': `id,name\n1,${name}`,
  'product_category_details.csv': `id,category_id,description\n1,1,About ${name}`,
  'product_gallery.csv': `id,category_id,image_url\n1,1,${name}.jpg`,
  'page_content.csv': `id,page_slug,section_identifier,content_value\n1,about,${name},${name}`,
  'enquiries.csv': `id,name,message\n1,Ali,${name}`,
  [`${name}.jpg`]: jpeg,
}));

test('two sheets that are each numbered from 1 both come in, once', async () => {
  for (const sheet of sheets) expect((await importFiles(sheet)).added).toBe(5);
  const { product_categories, product_category_details } = await readTables(service);
  expect(pairs(product_category_details, 'category_id', 'description')).toEqual(
    Object.fromEntries(product_categories.map((row) => [row.id, `About ${row.category_name}`])),
  );

  await query(
    `update product_categories set category_name = 'Edited', category_slug = id where true`,
  );
  await query('delete from sync.log where not is_latest');
  for (const sheet of sheets)
    expect(await importFiles(sheet)).toMatchObject({ added: 0, present: 5, notes: [] });
  expect(
    (await importFiles({ 'product_gallery.csv': sheets[0]['product_gallery.csv'] })).notes,
  ).toEqual([having('skipped: more than one imported category had the number 1')]);
});

test('a mended row is named and not added, and a number finds an earlier run’s row', async () => {
  await importFiles({ 'product_categories.csv': 'id,name,slug\n1,Dors,doors' });
  expect(
    await importFiles({ 'product_categories.csv': 'id,name,slug\n1,Doors,doors' }),
  ).toMatchObject({
    added: 0,
    notes: [having('is it the same as “Dors”')],
  });
  const details = { 'product_category_details.csv': 'category_id,description\n1,Oak' };
  expect((await importFiles(details)).added).toBe(1);
});

test('rows that 0.1.0 imported are known, and a draft that it published is withdrawn', async () => {
  const add = (number, values) => addAsBefore('blogs', number, values);
  await add('1', { title: 'Oak', slug: 'oak' });
  await add('2', { title: 'Prices', slug: 'prices' });
  await add('3', { title: 'Ash', slug: 'ash' });
  await add('[null,null,"Elm",null,null,null] 1', { title: 'Elm', slug: 'elm' });
  await service.from('blogs').update({ title: 'Edited', slug: 'edited' }).eq('slug', 'oak');
  await service.from('blogs').delete().eq('slug', 'ash');

  const lines = ['1,Oak,oak,live', '2,Prices,prices,draft', '3,Ash,ash,live', ',Elm,elm,live'];
  const again = await importFiles({ 'blogs.csv': ['id,title,slug,status', ...lines].join('\n') });
  expect(pairs(again.tables.blogs, 'slug', 'is_draft')).toEqual({
    edited: false,
    prices: true,
    elm: false,
  });
  expect((await importFiles({ 'blogs.csv': 'id,title\n1,Teak\n3,Pine' })).added).toBe(2);
});

test('a run after a move leaves the owner’s edits alone, and a new file still applies', async () => {
  await insert(service, 'contact_info', { phone: '1700 0000', address: 'Sitra' });
  await addAsBefore('site_settings', 'site_settings 1', { tagline: 'Old' });
  await addAsBefore('blogs', '2', { title: 'Ash', slug: 'ash' });
  const { id } = await addAsBefore('product_categories', '1', { category_name: 'Doors' });
  await addAsBefore('product_gallery', '1', { category_id: id, image_url: '/copy.jpg' });
  await addAsBefore('product_categories', '2', { category_name: 'Beds' });
  const files = {
    'contact_info.csv': 'phone\n1700 0111',
    'site_settings.csv': 'tagline\nOld',
    'page_content.csv': 'page_slug,section_identifier,content_value\nabout,title,Old',
    'blogs.csv': `id,title,slug,status\n${uuid(1)},Oak,oak,draft\n2,Ash,ash,draft\n3,Elm,elm,live`,
    'product_categories.csv': 'id,name,is_draft\n1,Doors,false\n2,Beds,true',
    'product_gallery.csv': 'id,category_id,image_url\n1,1,oak.jpg',
    'oak.jpg': jpeg,
  };
  expect((await importFiles(files)).tables).toMatchObject({
    contact_info: [{ phone: '1700 0111' }],
    product_categories: [{ is_draft: false }, { is_draft: false }],
  });
  for (const edit of [
    `update contact_info set phone = '1700 0222'`,
    `update site_settings set tagline = 'Own'`,
    `update page_content set content_value = 'Own'`,
    'update blogs set is_draft = false',
    `update product_gallery set caption = 'Own'`,
    `delete from blogs where slug = 'elm'`,
  ])
    await query(edit);
  await move();

  const edited = await readTables(service);
  const { tables, notes } = await importFiles(files);
  expect(tables).toEqual(edited);
  expect(notes.filter((note) => note.includes('left alone'))).toHaveLength(7);
  expect(
    (await importFiles({ 'contact_info.csv': 'phone\n1700 0333' })).tables.contact_info,
  ).toMatchObject([{ phone: '1700 0333', address: 'Sitra' }]);
});

test('an enquiry that 0.1.0 imported without its date stays erased', async () => {
  const table = 'contact_form_submissions';
  const sent = { name: 'Ali', email: 'a@example.com', phone: '39123456', subject: 'Quote' };
  const add = (place, message) =>
    addAsBefore(table, `[null,null,null,"Ali","a@example.com",null] ${place}`, {
      ...sent,
      message,
    });
  const { id } = await add(1, 'Erased');
  await add(2, 'Kept');
  await service.from(table).delete().eq('id', id);
  const { tables } = await importFiles({
    'enquiries.csv': [
      'name,email,phone,subject,message,Received',
      'Ali,a@example.com,,Quote,Left out,2024-03-18',
      'Ali,a@example.com,39123456,Quote,Erased,2024-03-19',
      'Ali,a@example.com,39123456,Quote,Kept,2024-03-20',
    ].join('\n'),
  });
  expect(tables[table].map(({ message }) => message).toSorted()).toEqual(['Kept', 'Left out']);
});

test('where there can be only one, only the given columns change, and only once', async () => {
  const contact = await insert(service, 'contact_info', { phone: '0000 0000', address: 'Sitra' });
  await insert(service, 'pages', {
    page_name: 'home',
    seo_title: 'Own',
    hero: { headline: 'Own' },
  });
  await insert(service, 'site_settings', { company_name: 'Own', logo_url: '/own.png' });
  await insert(service, 'page_content', { page_slug: 'about', section_identifier: 'hero_title' });
  const files = {
    'page_content.csv': 'page_slug,section_identifier,content_value\nabout,hero-title,Oak',
    'contact_info.json':
      '{"id": 1, "address": "", "Business Hours": {"Monday": "8:30 AM - 5:30 PM"}}',
    'pages.json': [{ page_name: 'home', hero: { background_image: 'oak.jpg' } }],
    'site_settings.csv': 'tagline,logo\nOak,gone.png',
    'oak.jpg': jpeg,
  };
  expect(await importFiles(files)).toMatchObject({
    added: 0,
    updated: 4,
    tables: {
      contact_info: [{ ...contact, business_hours_json: { monday: '08:30-17:30' } }],
      page_content: [{ section_identifier: 'hero_title', content_value: 'Oak' }],
      pages: [{ seo_title: 'Own', hero: { background_image: having('/imported/') } }],
      site_settings: [{ company_name: 'Own', tagline: 'Oak', logo_url: '/own.png' }],
    },
  });

  await query(`update pages set hero = '{}' where true`);
  await query('delete from page_content where true');
  const edited = await readTables(service);
  expect((await importFiles(files)).tables).toEqual(edited);
  const { tables } = await importFiles({ 'contact_info.csv': 'id,phone\n1,1700 0111' });
  expect(tables.contact_info).toEqual([{ ...edited.contact_info[0], phone: '1700 0111' }]);
});

test.each(['category_name_ar', 'Name (Arabic)', 'Arabic name', 'Name - عربي'])(
  'the heading “%s” is the Arabic, even before the English',
  async (heading) => {
    const { tables, notes } = await importFiles({
      'product_categories.csv': `${heading},Name (English),Slug\nأبواب,Doors,doors`,
    });
    expect(pairs(tables.product_categories, 'category_name', 'category_name_ar')).toEqual({
      Doors: 'أبواب',
    });
    expect(notes).toEqual([]);
  },
);

test('a file that has since been translated fills in the Arabic that is missing here', async () => {
  await importFiles({ 'blogs.csv': 'title,slug\nOak,oak\nAsh,ash\nElm,elm' });
  await service.from('blogs').update({ title: 'White ash' }).eq('slug', 'ash');
  await service.from('blogs').update({ title_ar: 'خشب الدردار' }).eq('slug', 'elm');
  const files = { 'blogs.csv': 'title,slug,title_ar\nOak,oak,بلوط\nAsh,ash,مران\nElm,elm,دردار' };
  const { tables, ...totals } = await importFiles(files);
  expect(totals).toMatchObject({ added: 0, updated: 2, present: 1 });
  expect(
    Object.fromEntries(
      tables.blogs.map((row) => [row.title_ar, translationState('blogs', row, 'title')]),
    ),
  ).toEqual({ بلوط: 'current', مران: 'out-of-date', 'خشب الدردار': 'current' });
  expect(await importFiles(files)).toMatchObject({ updated: 0, present: 3 });

  await service.from('blogs').update({ title_ar: null }).eq('slug', 'oak');
  expect(await importFiles(files)).toMatchObject({
    updated: 0,
    notes: [having('its title_ar was emptied here')],
  });
  expect(await importFiles(files, { withDeleted: true })).toMatchObject({ updated: 1 });
});
