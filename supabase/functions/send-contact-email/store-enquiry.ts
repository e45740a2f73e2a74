import { rowSchemas } from '@joinery/shared/content/row-schemas';
import type { Language } from '@joinery/shared/i18n/i18n';
import {
  attachmentsBucket,
  missingFilesOf,
  type Enquiry,
} from '@joinery/shared/sales/enquiries/enquiry';
import { attachmentLimits } from '@joinery/shared/sales/enquiries/limits';
import type { Context } from '../runtime/context.ts';
import { digest } from '../runtime/digest.ts';
import { networkDigest } from '../runtime/network.ts';
import type { Submission } from './read-submission.ts';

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
  { fields, files, origin, isSpam }: Submission,
  language: Language,
  context: Context,
): Promise<Enquiry | undefined> {
  const { service, settings } = context;
  const { product: _product, source_page: _page, ...written } = fields;
  const enquiry = {
    ...fields,
    language,
    origin,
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
        sender: await networkDigest(request, context),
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
