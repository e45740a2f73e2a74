// A stored enquiry.
import * as z from 'zod/mini';
import type { Row } from '../../content/rows.ts';
import { i18n, type I18n } from '../../i18n/i18n.ts';
import { detailLabels, sourcePagePattern } from './form.ts';

export const enquiriesTable = 'contact_form_submissions';
export const attachmentsBucket = 'enquiries';

export type Enquiry = Row<typeof enquiriesTable>;

const statusMessages = {
  new: /*i18n*/ { id: 'New' },
  contacted: /*i18n*/ { id: 'Contacted' },
  quoted: /*i18n*/ { id: 'Quoted' },
  won: /*i18n*/ { id: 'Won' },
  lost: /*i18n*/ { id: 'Lost' },
  spam: /*i18n*/ { id: 'Spam' },
};

export const statusLabels: Record<string, string> = Object.fromEntries(
  Object.entries(statusMessages).map(([status, label]) => [status, i18n.t(label)]),
);

export function statusLabel({ status }: Enquiry, language: I18n = i18n): string {
  const label = new Map(Object.entries(statusMessages)).get(status);
  return label ? language.t(label) : status;
}

const attachmentsSchema = z.array(
  z.object({
    name: z.string(),
    type: z.string(),
    bytes: z.number(),
    digest: z.optional(z.string()),
    isMissing: z.optional(z.boolean()),
  }),
);
const answersSchema = z.record(z.string(), z.string());

/** `key` is the file's Storage key in `attachmentsBucket`. */
export type Attachment = z.infer<typeof attachmentsSchema>[number] & { key: string };

export function attachmentsOf({ id, attachments }: Enquiry): Attachment[] {
  const listed = attachmentsSchema.safeParse(attachments).data ?? [];
  return listed.map((attachment, index) => ({ ...attachment, key: `${id}/${index}` }));
}

/** The files that the visitor attached, and that did not reach Storage. */
export function missingFilesOf(enquiry: Enquiry): Attachment[] {
  return attachmentsOf(enquiry).filter(({ isMissing }) => isMissing);
}

/** The address of the page that the visitor came from. An imported row may hold any text there. */
export function sourceUrl({ source_page: page }: Enquiry, siteUrl: string): string | undefined {
  return page && sourcePagePattern.test(page) ? siteUrl + page : undefined;
}

/** What the visitor asked about and each optional question, with its answer if there is one. */
export function detailsOf(
  { details }: Enquiry,
  language: I18n = i18n,
): [label: string, answer: string | undefined][] {
  const answers = answersSchema.safeParse(details).data ?? {};
  return Object.entries(detailLabels).map(([name, label]) => [language.t(label), answers[name]]);
}

export function isUnread({ is_read, status }: Enquiry): boolean {
  return !is_read && status !== 'spam';
}
