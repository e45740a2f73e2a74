import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { expect, test } from 'vitest';
import { checkDevice } from './check-device.ts';
import { resultsFor } from './results-for.ts';

test('a scheduled draft is listed as untranslated, and no other draft is', () => {
  const { tables } = snapshotWith({
    blogs: [
      { title: 'Oak', slug: 'oak', is_draft: true, publish_at: '2030-01-01T00:00:00Z' },
      { title: 'Teak', slug: 'teak', is_draft: true },
    ],
  });
  const given = { siteUrl: 'https://joinery.test', now: Date.parse('2029-01-01') };
  const { findings, translations } = checkDevice(new Map(Object.entries(tables)), {}, given);
  expect(translations.untranslated).toMatchObject([{ name: expect.stringContaining('Oak') }]);
  expect(findings.filter(({ place }) => place.table === 'blogs')).toEqual([]);
});

test('an editor is asked for nothing that only Business can settle', () => {
  const { tables } = snapshotWith({
    site_settings: [{ company_name: 'Oak and Sons' }],
    product_categories: [{ id: 'doors', category_name: 'Doors', category_slug: 'doors' }],
  });
  const given = { siteUrl: 'https://joinery.test', now: 0 };
  const all = checkDevice(new Map(Object.entries(tables)), {}, given);
  const tablesFor = (role) => {
    const { findings, translations } = resultsFor(role, all);
    const gaps = translations.untranslated.flatMap((record) => record.gaps);
    return [findings, gaps].map((list) => list.map(({ place }) => place.table));
  };
  for (const list of tablesFor('owner')) expect(list).toContain('site_settings');
  for (const list of tablesFor('editor')) {
    expect(list).toContain('product_categories');
    expect(list.join()).not.toMatch(/site_settings|contact_info/);
  }
});
