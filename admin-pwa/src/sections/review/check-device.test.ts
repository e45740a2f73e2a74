import { snapshotWith } from '@joinery/shared/content/test-snapshot';
import { expect, test } from 'vitest';
import { checkDevice } from './check-device.ts';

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
