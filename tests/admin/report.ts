import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import { enquiry } from '../support/enquiries.ts';
import * as app from './app.ts';

const enquiries = 'contact_form_submissions';
const choose = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const rows = () =>
  [...document.querySelectorAll('tbody tr')].map((row) =>
    [...row.children].map(({ textContent }) => textContent.replace(/\s/g, ' ').trim()).join('|'),
  );

async function won(values, quotation) {
  const { id } = await insert(app.service, enquiries, enquiry({ name: 'Reported', ...values }));
  await insert(app.service, 'quotations', {
    enquiry_id: id,
    sent_at: '2020-04-02T08:00:00Z',
    answer: 'accepted',
    ...quotation,
  });
}

test('the report gives exact values for a period, by month and by campaign, offline', async () => {
  const job = { status: 'won', product: 'Doors' };
  await won(
    {
      ...job,
      submitted_at: '2020-02-29T21:30:00Z',
      replied_at: '2020-02-29T22:00:00Z',
      origin: { utm_campaign: 'Spring' },
    },
    {
      lines: [
        { description: 'Door', quantity: 3000, unit: '', price: 142_375 },
        { description: 'Skirting', quantity: 12_500, unit: 'm', price: 18_333 },
      ],
      discount_rate: 500,
      vat_rate: 1000,
    },
  );
  await won(
    {
      ...job,
      submitted_at: '2020-04-01T08:00:00Z',
      replied_at: '2020-04-01T13:30:00Z',
      origin: { utm_campaign: 'spring' },
    },
    {
      currency: 'SAR',
      lines: [{ description: 'Pallet', quantity: 500_000, unit: '', price: 3850 }],
    },
  );
  app.visit('report?period=dates&from=2020-03-01&to=2020-04-30');
  document.dispatchEvent(new Event('visibilitychange'));
  await waitFor(() =>
    expect(rows()).toEqual([
      'Apr 2020|1|1|1|SAR 19,250.00|5.5 hours',
      'Mar 2020|1|1|1|BHD 685.821|30 minutes',
    ]),
  );
  const chart = within(screen.getByLabelText('Enquiries by month'));
  expect(chart.queryByText('Mar 2020: 1 enquiry, 1 quoted, 1 won.')).not.toBeNull();

  await app.whileOffline(async () => {
    choose('Group by', 'campaign');
    await waitFor(() => expect(rows()).toEqual(['Spring|2|2|2|BHD 685.821SAR 19,250.00|3 hours']));
    choose('Last day', '2020-03-31');
    await waitFor(() => expect(rows()).toEqual(['Spring|1|1|1|BHD 685.821|30 minutes']));
    choose('Last day', '2020-02-01');
    await screen.findByText('This is before the first day.');
  });
  await app.service.from(enquiries).delete().eq('name', 'Reported').throwOnError();
});
