import { rowSchemas } from '@joinery/shared/content/row-schemas';
import type { Language } from '@joinery/shared/i18n/i18n';
import {
  attachmentsBucket,
  missingFilesOf,
  type Enquiry,
} from '@joinery/shared/sales/enquiries/enquiry';
import { attachmentLimits } from '@joinery/shared/sales/enquiries/limits';
import ipaddr from 'ipaddr.js';
import type { Context } from '../runtime/context.ts';
import { digest } from '../runtime/digest.ts';
import type { Submission } from './read-submission.ts';

/** The sender's network, from the header that the gateway sets. `x-forwarded-for` can be forged. */
function networkOf({ headers }: Request): string {
  const given = headers.get('cf-connecting-ip') ?? '';
  if (!ipaddr.isValid(given)) return 'unknown';
  // Use the first 64 bits of an IPv6 address, since one customer can choose all the rest.
  return ipaddr.process(given).toByteArray().slice(0, 8).join();
}

/**
 * The limit on storing is far above that on mailing, since an office or a mobile carrier can share
 * one IP address.
 */
const keptPerMailed = 20;

/**
 * Returns the stored row (for a repeat, the earlier one), or undefined if the sender is over its
 * limit.
 */
export async function storeEnquiry(
  request: Request,
  { fields, files, isSpam }: Submission,
  language: Language,
  { service, settings, secretKey }: Context,
): Promise<Enquiry | undefined> {
  const { product: _product, source_page: _page, ...written } = fields;
  const enquiry = {
    ...fields,
    language,
    attachments: [...files].map(([content, { name, type, size }]) => ({
      name,
      type,
      bytes: size,
      digest: content,
      isMissing: true,
    })),
    fingerprint: await digest(JSON.stringify([written, isSpam])),
  };
  const { data } = await service
    .rpc('receive_enquiry', {
      request: {
        enquiry,
        isSpam,
        sender: await digest(secretKey, networkOf(request)),
        keptPerSender: settings.ENQUIRIES_PER_SENDER * keptPerMailed,
        mailedPerSender: settings.ENQUIRIES_PER_SENDER,
        mailedPerHour: settings.ENQUIRIES_MAILED,
        mostFiles: attachmentLimits.countWithRepeats,
      },
    })
    .throwOnError();
  return rowSchemas.contact_form_submissions.nullable().parse(data) ?? undefined;
}

/**
 * Uploads the files and returns the updated row. Call it after `storeEnquiry`, so that a refused
 * sender stores nothing.
 */
export async function storeFiles(
  enquiry: Enquiry,
  { files }: Submission,
  { service }: Context,
): Promise<Enquiry> {
  const uploads = missingFilesOf(enquiry).map(async ({ key, type, digest: content = '' }) => {
    const bytes = await files.get(content)?.arrayBuffer();
    if (!bytes) return [];
    const options = { contentType: type, cacheControl: '0' };
    const { error } = await service.storage.from(attachmentsBucket).upload(key, bytes, options);
    return !error || error.statusCode === '409' ? [content] : [];
  });
  const digests = (await Promise.all(uploads)).flat();
  if (digests.length === 0) return enquiry;
  const { data } = await service
    .rpc('confirm_attachments', { request: { id: enquiry.id, digests } })
    .throwOnError();
  return rowSchemas.contact_form_submissions.parse(data);
}
