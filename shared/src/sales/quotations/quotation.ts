// A stored revision of a quotation, and what its JSON columns hold.
import * as z from 'zod/mini';
import type { Row } from '../../content/rows.ts';

export type Quotation = Row<'quotations'>;

/** As in the database. */
export const quotationLimits = { lines: 200, description: 5000, unit: 30 };

const text = z.catch(z.string(), '');

/** A quantity is in thousandths, and a price in minor units. */
const lineSchema = z.object({ description: text, quantity: z.int(), unit: text, price: z.int() });
const contacts = { name: text, phone: text, email: text, address: text };
const customerSchema = z.object({
  ...contacts,
  company: z.catch(z.optional(z.string()), undefined),
});
const companySchema = z.object({
  ...contacts,
  logo_url: text,
  cr_number: text,
  vat_number: text,
});

export type Line = z.infer<typeof lineSchema>;
export type Customer = z.infer<typeof customerSchema>;
export type Company = z.infer<typeof companySchema>;

export function linesOf({ lines }: { lines?: unknown }): Line[] {
  return z.array(lineSchema).safeParse(lines).data ?? [];
}

/** Undefined while the revision has no copy of its own. A detail that it lacks is empty text. */
export function companyOf({ company }: { company?: unknown }): Company | undefined {
  return companySchema.safeParse(company).data;
}

export function customerOf({ customer }: { customer?: unknown }): Customer | undefined {
  return customerSchema.safeParse(customer).data;
}

/** It has no 0, 1, I or O, which are misread. Its 32 characters divide a byte evenly. */
const alphabet = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

export function newReference(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const characters = Array.from(bytes, (byte) => alphabet[byte % alphabet.length]);
  return `QT-${characters.join('')}`;
}
