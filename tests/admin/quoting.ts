// The steps that the two suites of quotations share.
import { derivedId } from '@joinery/shared/content/derived-id';
import { fireEvent, screen, waitFor } from '@testing-library/dom';
import { expect } from 'vitest';
import { insert } from '../support/backend.ts';
import * as app from './app.ts';

const { service, press } = app;
export const enquiries = 'contact_form_submissions';
export const patiently = { timeout: 30_000 };
export const wardrobe = { description: 'Wardrobe', quantity: 3000, unit: 'each', price: 142_375 };
export const skirting = { description: 'Skirting', quantity: 12_500, unit: 'm', price: 18_333 };
export const inDinars = (...lines) => lines.map((line) => ({ ...line, currency: 'BHD' }));

export const pull = () => dispatchEvent(new Event('online'));
export const update = (table, id, values) =>
  service.from(table).update(values).eq('id', id).throwOnError();
export const moveTo = (address) =>
  service
    .from('contact_info')
    .upsert({ id: derivedId('contact_info'), address })
    .throwOnError();
export const input = (part, number = 1) =>
  document.querySelector(`[aria-label="${part}, line ${number}"]`);
export const type = (part, value, number) =>
  fireEvent.input(input(part, number), { target: { value } });
export const choose = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
export const fill = (values) => app.fillIn(document.body, values);
export const figures = () => [...document.querySelectorAll('[data-figure] dd')].map(plainText);
export const plainText = ({ textContent }) => textContent.replaceAll('\u00a0', ' ');
export const descriptions = () =>
  [...document.querySelectorAll('[data-field=lines] textarea')].map(({ value }) => value);
export const formOpen = () => waitFor(() => expect(input('Price')).not.toBeNull());
const made = [];

export function stored({ id }) {
  const read = () => service.from('quotations').select().eq('enquiry_id', id).order('revision');
  return expect.poll(async () => (await read()).data, patiently);
}

async function addEnquiry() {
  const enquiry = await insert(service, enquiries, { name: 'Test caller', phone: '3900 0000' });
  made.push(enquiry.id);
  pull();
  return enquiry;
}

export async function startNew() {
  const enquiry = await addEnquiry();
  app.visit(`quotations?add=${crypto.randomUUID()}&for=${enquiry.id}`);
  await formOpen();
  return enquiry;
}

export async function openStored(values = {}) {
  const enquiry = await addEnquiry();
  const row = { enquiry_id: enquiry.id, lines: inDinars(wardrobe), ...values };
  const quotation = await insert(service, 'quotations', row);
  pull();
  app.visit(`quotations?view=${quotation.id}`);
  await screen.findByText(quotation.reference, { selector: 'h3 bdi' });
  return { enquiry, quotation };
}

export async function save() {
  await press('Save');
  await app.dialogClosed();
}

export async function edit(button = 'Edit') {
  await press(button);
  await formOpen();
}

export async function openAttention(headline) {
  const status = document.querySelector('header output button');
  await waitFor(() => expect(status.textContent).toMatch(/attention/));
  status.click();
  return (await screen.findByText(headline)).closest('[role=dialog]');
}

export async function cleanUp() {
  await service.from(enquiries).delete().in('id', made.splice(0)).throwOnError();
  for (const table of ['quotation_items', 'quotation_defaults'])
    await service.from(table).delete().not('id', 'is', null).throwOnError();
}
