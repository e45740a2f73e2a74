import { expect, test } from 'vitest';
import { enquiriesCsv } from '../../../admin-pwa/src/sections/enquiries/csv.ts';
import { insert } from '../../support/backend.ts';
import { importerForFile } from './importer.ts';

const { service, importFiles, empty } = await importerForFile();

test('exported enquiries come back whole, and one that is here or erased is not added', async () => {
  const table = 'contact_form_submissions';
  const sent = await insert(service, table, {
    name: '=Ali',
    email: 'ali@example.com',
    phone: '+973 3912 3456',
    subject: "'-باب",
    message: '- Two, "oak"\n- One',
    product: 'Doors',
    source_page: '/contact',
    details: { quantity: '007', delivery_city: 'Sitra' },
    language: 'ar',
    status: 'won',
    notes: '@Sam',
    is_read: true,
    source: 'walk-in',
    assignee_id: '0199a000-0000-7000-8000-000000000001',
    follow_up_on: '2026-04-03',
    replied_at: '2026-03-10T06:00:00Z',
    origin: { landing_page: '/doors', utm_campaign: '=ramadan', gclid: '0012' },
    submitted_at: '2026-03-09T21:05:07.123Z',
    attachments: [{ name: 'plan.pdf', type: 'application/pdf', bytes: 9 }],
  });
  const notes = [{ created_at: '2026-03-10T06:05:00Z', author: 'Noor', body: 'Rang him' }];
  const file = {
    'enquiries-2026-03-10 (1).csv': enquiriesCsv([{ enquiry: sent, assignee: 'Noor', notes }]),
  };
  const withoutId = { 'enquiries.csv': enquiriesCsv([{ enquiry: { ...sent, id: '' }, notes }]) };
  for (const files of [file, withoutId]) expect((await importFiles(files)).present).toBe(1);
  await service.from(table).delete().eq('id', sent.id);
  expect((await importFiles(file)).added).toBe(0);

  await empty();
  expect((await importFiles(file)).tables[table]).toMatchObject([
    {
      ...sent,
      notes: '@Sam\n\n2026-03-10 09:05, Noor: Rang him',
      attachments: [{ name: 'plan.pdf', isMissing: true }],
    },
  ]);
});

test('an enquiry is kept whatever it lacks', async () => {
  const { tables } = await importFiles({
    'contact_form_submissions.csv':
      'name,email,phone,message,status,language\nAli,a@example.com,,Doors,Open,Urdu\n,,39123456,,,',
  });
  expect(
    tables.contact_form_submissions.toSorted((a, b) => a.name.localeCompare(b.name)),
  ).toMatchObject([
    { name: '39123456', email: '', message: '', language: 'en' },
    {
      name: 'Ali',
      phone: '',
      subject: 'Quote request',
      status: 'new',
      notes: 'Status: Open',
      language: 'en',
    },
  ]);
});

test('callers who share a name are told apart by their phones, in whatever order', async () => {
  await importFiles({ 'enquiries.csv': 'name,phone\nAli,3900 0001\n' });
  const { tables } = await importFiles({
    'enquiries.csv': 'name,phone\nAli,3900 0002\nAli,3900 0001\n',
  });
  const again = await importFiles({ 'enquiries.csv': 'name,phone\nAli,3900 0003\n' });
  expect(tables.contact_form_submissions).toHaveLength(2);
  expect(again.added).toBe(1);
});
