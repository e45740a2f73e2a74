import { insert } from './backend.ts';

/** Stores a sent revision whose total is BHD 685.821, with a new enquiry unless one is named. */
export async function sentQuotation(service, values = {}) {
  const customer = { name: 'Layla Hasan', phone: '+973 3900 0001', email: 'layla@customer.test' };
  const enquiry_id =
    values.enquiry_id ?? (await insert(service, 'contact_form_submissions', customer)).id;
  return insert(service, 'quotations', {
    enquiry_id,
    lines: [
      { description: 'Oak door', quantity: 3000, unit: 'each', price: 142_375 },
      { description: 'Skirting', quantity: 12_500, unit: 'm', price: 18_333 },
    ],
    discount_rate: 500,
    vat_rate: 1000,
    deposit_rate: 5000,
    company: { name: 'The Joinery', phone: '+973 1700 0000' },
    customer,
    sent_at: new Date().toISOString(),
    ...values,
  });
}
