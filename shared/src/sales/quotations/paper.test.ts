import { expect, test } from 'vitest';
import { english } from '../../i18n/i18n.ts';
import { paperOf } from './paper.ts';

const pallets = {
  id: '0199b000-0000-7000-8000-000000000abc',
  reference: 'QT-7K3M9XAB',
  revision: 1,
  token: 'a'.repeat(48),
  currency: 'SAR',
  lines: [{ description: 'Pallet', quantity: 500_000, unit: '', price: 3850 }],
  discount_rate: 0,
  vat_rate: 0,
  deposit_rate: 0,
  customer: { name: 'A/B "Trading"' },
  sent_at: '2026-03-08T21:30:00+00:00',
};

test('VAT of 0% is printed, and a discount or deposit of 0% is not', () => {
  expect(paperOf(pallets, 'sent', english).totals).toEqual([
    { label: 'Subtotal', value: '19,250.00' },
    { label: 'VAT, 0%', value: '0.00' },
    { label: 'Total', value: 'SAR\u00a019,250.00', isMain: true },
  ]);
});

test('the paper has Bahrain’s date, a name that a file can take, and no token', () => {
  const paper = paperOf(pallets, 'sent', english);
  expect(paper.facts).toContainEqual({ label: 'Date', value: 'March 9, 2026' });
  expect(paper.fileName).toBe('Quotation QT-7K3M9XAB A B Trading');
  expect(JSON.stringify(paper)).not.toContain(pallets.token);
});

test('only an open offer has no mark', () => {
  const marks = ['sent', 'draft', 'replaced'].map((state) => paperOf(pallets, state, english).mark);
  expect(marks).toEqual([undefined, 'Draft', 'Replaced']);
});
