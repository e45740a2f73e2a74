// A stored enquiry.
import * as z from 'zod/mini';
import type { Row } from '../../content/rows.ts';

export const enquiriesTable = 'contact_form_submissions';
export const attachmentsBucket = 'enquiries';

export type Enquiry = Row<typeof enquiriesTable>;

const attachmentsSchema = z.array(
  z.object({
    name: z.string(),
    type: z.string(),
    bytes: z.number(),
    digest: z.optional(z.string()),
    isMissing: z.optional(z.boolean()),
  }),
);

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

export function isUnread({ is_read, status }: Enquiry): boolean {
  return !is_read && status !== 'spam';
}
