import { expect, test } from 'vitest';
import { figuresOf } from './figures.ts';
import { groupsOf } from './groups.ts';
import { outcomesOf } from './outcomes.ts';
import { isWithin, periodsOn } from './periods.ts';

const always = { from: '', to: '' };
const enquiry = (more) => ({
  id: 'job',
  status: 'new',
  submitted_at: '2026-03-09T08:00:00Z',
  ...more,
});
const revision = (price, more) => ({
  id: `costs ${price}`,
  enquiry_id: 'job',
  reference: 'QT-A',
  revision: 1,
  currency: 'BHD',
  lines: [{ quantity: 1000, price }],
  discount_rate: 0,
  vat_rate: 0,
  deposit_rate: 0,
  sent_at: '2026-03-10T08:00:00Z',
  ...more,
});
const figures = (enquiries, quotations = []) => figuresOf(outcomesOf(enquiries, quotations));
const grouped = (by, enquiries, period = always) =>
  groupsOf(outcomesOf(enquiries.map(enquiry), []), by, period).map(
    (group) => `${group.name}: ${group.enquiries}`,
  );
const accepted = { answer: 'accepted' };
const later = { sent_at: '2026-03-11T08:00:00Z' };

test('values are exact, and each currency has its own', () => {
  const lines = [
    { quantity: 3000, price: 142_375 },
    { quantity: 12_500, price: 18_333 },
  ];
  const pallets = [{ quantity: 500_000, price: 3850 }];
  expect(
    figures(
      [enquiry({ status: 'won' }), enquiry({ id: 'export', status: 'won' })],
      [
        revision(0, { ...accepted, lines, discount_rate: 500, vat_rate: 1000 }),
        revision(1, { ...accepted, lines: pallets, enquiry_id: 'export', currency: 'SAR' }),
      ],
    ).values,
  ).toEqual([
    { currency: 'BHD', total: 685_821n, net: 623_474n },
    { currency: 'SAR', total: 1_925_000n, net: 1_925_000n },
  ]);
});

test.each([
  ['the accepted revision', 1n, [accepted, { revision: 2 }]],
  ['the newer of two accepted revisions', 2n, [accepted, { ...accepted, revision: 2 }]],
  ['both accepted quotations', 3n, [accepted, { ...accepted, reference: 'QT-B' }]],
  ['the current revision', 2n, [{}, { revision: 2 }]],
  ['the later of two revisions with one number', 1n, [later, {}]],
  ['the sent revision, and not a draft', 1n, [{}, { revision: 2, sent_at: null }]],
  ['the last sent of two alternatives', 2n, [{}, { ...later, reference: 'QT-B' }]],
  ['an expired revision', 1n, [{ valid_until: '2026-03-11' }]],
  ['nothing, after a withdrawal', undefined, [{}, { revision: 2, withdrawn_at: later.sent_at }]],
  ['nothing, after a refusal', undefined, [{ answer: 'declined' }]],
  ['nothing, with no quotation', undefined, []],
])('a won job counts once, and is worth %s', (_worth, total, revisions) => {
  const quotations = revisions.map((more, index) => revision(index + 1, more));
  expect(figures([enquiry({ status: 'won' })], quotations)).toMatchObject({
    enquiries: 1,
    quoted: 1,
    won: 1,
    unvalued: total ? 0 : 1,
    values: total ? [{ total }] : [],
  });
});

test('spam and drafts do not count, and a job lost after its acceptance has no value', () => {
  const statuses = ['new', 'quoted', 'lost', 'spam'];
  expect(
    figures(
      statuses.map((status) => enquiry({ id: status, status })),
      [
        revision(1, { enquiry_id: 'new', sent_at: null }),
        revision(2, { enquiry_id: 'lost', ...accepted }),
        revision(3, { enquiry_id: 'spam', ...accepted }),
      ],
    ),
  ).toMatchObject({ enquiries: 3, quoted: 2, won: 0, values: [] });
});

test.each([
  [['08:10', '08:20', '23:00'], 20],
  [['08:10', '10:00', '08:20', '08:09'], 15],
  [['07:00'], 0],
  [[], undefined],
])('replies at %j to enquiries of 08:00 have a median of %s minutes', (times, wait) => {
  const answered = times.map((time) => enquiry({ replied_at: `2026-03-09T${time}:00Z` }));
  expect(figures([...answered, enquiry()])).toMatchObject({ wait, unanswered: 1 });
});

test('months are Bahrain’s, and the quiet ones are listed', () => {
  const times = ['2026-02-28T21:00:00Z', '2026-01-31T20:59:59Z'];
  const enquiries = times.map((time) => ({ submitted_at: time }));
  expect(grouped('month', enquiries, { from: '2025-12-15', to: '2026-04-01' })).toEqual([
    '2026-04: 0',
    '2026-03: 1',
    '2026-02: 0',
    '2026-01: 1',
    '2025-12: 0',
  ]);
});

test('a wrong date is counted, and does not list a century of months', () => {
  const months = grouped('month', [
    {},
    { submitted_at: '1926-03-09' },
    { submitted_at: 'infinity' },
  ]);
  expect(months.slice(-3)).toEqual(['2016-04: 0', '1926-03: 1', ': 1']);
});

test('spellings of a campaign are one group, named by the commonest', () => {
  const names = [
    null,
    null,
    'Eid',
    'spring_sale',
    'Spring Sale',
    'Spring Sale',
    ' SPRING-sale\u200f',
  ];
  const enquiries = names.map((name) => ({ origin: { utm_campaign: name } }));
  expect(grouped('campaign', enquiries)).toEqual(['Spring Sale: 4', 'Eid: 1', ': 2']);
});

test('a page is one group in both languages, with any query', () => {
  const pages = [
    '/ar/x',
    '/x?y',
    '/X/#z',
    '/ar',
    '/?utm_id=1',
    '/archive',
    '/باب',
    encodeURI('/باب'),
  ];
  const enquiries = pages.map((page) => ({ source_page: page, origin: { landing_page: page } }));
  for (const by of ['page', 'landing'])
    expect(grouped(by, enquiries)).toEqual(['/x: 3', '/: 2', '/باب: 2', '/archive: 1']);
});

test('periods cross the new year, and include both of their ends', () => {
  const periods = periodsOn('2026-01-31');
  expect(periods).toMatchObject({
    'last-month': { from: '2025-12-01', to: '2025-12-31' },
    '3-months': { from: '2025-11-01', to: '2026-01-31' },
    '12-months': { from: '2025-02-01', to: '2026-01-31' },
    'last-year': { from: '2025-01-01', to: '2025-12-31' },
  });
  const dates = ['2025-11-30', '2025-12-01', '2025-12-31', '2026-01-01', undefined];
  expect(dates.filter((date) => isWithin(date, periods['last-month']))).toEqual(dates.slice(1, 3));
  expect(dates.filter((date) => isWithin(date, always))).toEqual(dates);
});
