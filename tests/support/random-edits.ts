// Random edits of any public table. The values follow from the tables' definitions, so a new table or
// column is edited too.
import { columnsOf, hasColumn, typeOf } from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import { addDays, todayInBahrain } from '@joinery/shared/text/dates';
import * as fc from 'fast-check';
import { blankPdf, uploadPdf } from './pdfs.ts';
import { twoTone, uploadPicture } from './photos.ts';

export const hour = 3_600_000;

// There are few of each, so that rows collide, and a link often names a page that is or was there.
const english = ['oak', 'ash', 'teak', 'door', 'wardrobes', 'kitchen', 'hinge', 'veneer'];
const arabic = ['بلوط', 'باب', 'خزانة', 'مطبخ', 'خشب', 'نجارة'];
const prefixes = ['/', '/product/', '/blog/', '/projects/', '/building-maintenance-services/'];
const unedited = ['added_by', 'is_arabic_published'];

export async function randomEdits({ service, query }, seed) {
  const numbers = await fc.sample(fc.nat(2 ** 30), { seed, numRuns: 20_000, unbiased: true });
  let drawn = 0;
  const below = (limit) => numbers[drawn++ % numbers.length] % limit;
  const pick = (list) => list[below(list.length)];
  const rowsOf = (table) => query(`select * from ${table} order by id`);
  const words = (field) => Array.from({ length: 3 }, () => pick(field.arabicOf ? arabic : english));

  async function link() {
    const table = pick(['blogs', 'projects', 'product_categories']);
    const { prefix, slug } = typeOf(table).address;
    const row = pick(await rowsOf(table));
    return row && below(3) ? prefix + row[slug] : pick(prefixes) + pick(english);
  }

  /** There are few sizes, so some pictures have the same bytes. */
  async function picture() {
    const bytes = await twoTone(8 + below(40), 12)
      .jpeg()
      .toBuffer();
    const url = await uploadPicture(service, 'pages', bytes);
    return pick([url, url, url, `${url}#focus=20,70`, url.replace('.jpg', '-absent.jpg')]);
  }

  const byKind = {
    text: (field) => words(field).join(' '),
    lines: (field) => words(field).join('\n'),
    richText: async (field) =>
      `<h2>${words(field).join(' ')}</h2><p><a href="${await link()}">${words(field).join(' ')}</a></p>${below(3) ? '' : `<img src="${await picture()}" alt="">`}`,
    slug: () => pick(english),
    url: link,
    phone: () => `+973 1700 01${10 + below(90)}`,
    email: () => `${pick(english)}@example.com`,
    picture,
    pdf: () => uploadPdf(service, `${pick(english)}.pdf`, blankPdf(2000, String(below(9)))),
    link: async ({ to }) => pick(await rowsOf(to))?.id ?? null,
    number: ({ min }) => Math.max(min, 1) + below(9),
    money: () => 1000 * below(500),
    choice: ({ values }) => pick(values ?? [null]),
    switch: () => below(2) === 0,
    date: () => addDays(todayInBahrain(), below(12) - 2),
    moment: () => new Date(Date.now() + (below(96) - 24) * hour).toISOString(),
  };
  const byColumn = {
    page_name: () => pick(english),
    page_slug: () => pick(['home', 'about', 'privacy', ...english]),
    section_identifier: () => pick(['hero_title', 'hero_description', 'body']),
    from_path: async () => (below(4) ? pick(prefixes) + pick(english) : `${pick(prefixes)}*`),
    hero: async () => ({
      headline: pick(english),
      button_link: await link(),
      image_url: await picture(),
    }),
    faq: () => [{ question: pick(english), answer: pick(english) }],
    business_hours_json: () => ({ monday: `0${6 + below(4)}:00-17:00` }),
    hours: () => `0${6 + below(4)}:00-13:00`,
    accent_colour: () => pick(['#204060', '#603020']),
  };

  const makerOf = (field) => byColumn[field.column] ?? byKind[field.kind];
  const fieldsOf = (table) =>
    columnsOf(table).filter(
      (field) => makerOf(field) && !field.digestOf && !unedited.includes(field.column),
    );

  async function valuesFor(fields) {
    const values = {};
    for (const field of fields)
      values[field.column] = field.required || below(8) ? await makerOf(field)(field) : null;
    return values;
  }

  async function update(table, valuesOf) {
    const row = pick(await rowsOf(table));
    const values = row && (await valuesOf(row));
    if (!values || Object.keys(values).length === 0) return undefined;
    const { error } = await service.from(table).update(values).eq('id', row.id);
    return error ? undefined : { id: row.id, ...values };
  }

  const change = (table, isWanted) =>
    update(table, () => valuesFor([pick(fieldsOf(table).filter(isWanted)) ?? []].flat()));

  const actions = {
    async add(table) {
      const fields = fieldsOf(table).filter(
        ({ column, required }) => column !== 'is_draft' && (required || below(3) === 0),
      );
      const values = await valuesFor(fields);
      const key = typeOf(table).naturalKey?.map((column) => values[column] ?? '');
      const id = derivedId(table, ...(key ?? [String(seed), String(drawn)]));
      const { error } = await service.from(table).insert({ id, ...values });
      return error ? undefined : { id, ...values };
    },
    edit: (table) => change(table, ({ arabicOf }) => !arabicOf),
    translate: (table) => change(table, ({ arabicOf }) => arabicOf),
    rename: (table) =>
      change(table, ({ kind, column }) => kind === 'slug' || column === 'page_name'),
    picture: (table) => change(table, ({ kind }) => kind === 'picture' || kind === 'pdf'),
    draft: (table) => update(table, (row) => 'is_draft' in row && { is_draft: !row.is_draft }),
    schedule: (table) =>
      update(
        table,
        () =>
          hasColumn(table, 'publish_at') && {
            is_draft: true,
            publish_at: new Date(Date.now() + hour),
          },
      ),
    async delete(table) {
      const row = pick(await rowsOf(table));
      const reply = row && (await service.from(table).delete().eq('id', row.id));
      return reply && !reply.error ? { id: row.id } : undefined;
    },
  };

  return {
    below,
    pick,
    actions: Object.keys(actions),
    /** Resolves to what was written, or to undefined if the table has no use for the action. */
    async apply(action, table) {
      // The database refuses some values, such as a slug that is taken.
      for (let tries = 0; tries < 12; tries++) {
        const written = await actions[action](table);
        if (written) return written;
      }
      return undefined;
    },
  };
}
