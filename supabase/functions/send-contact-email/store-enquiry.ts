import { rowSchemas } from '@joinery/shared/content/rows';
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

/** From the header that the gateway sets, since a caller can write `x-forwarded-for` itself. */
function networkOf({ headers }: Request): string {
  const given = headers.get('cf-connecting-ip') ?? '';
  if (!ipaddr.isValid(given)) return 'unknown';
  // One IPv6 customer has the whole second half of the address to choose from.
  return ipaddr.process(given).toByteArray().slice(0, 8).join();
}

/** A whole office, or a mobile carrier's customers, can share one address. */
const keptPerMailed = 20;

/** Undefined if its sender has sent too many. A repeat gives the row that is already there. */
export async function storeEnquiry(
  request: Request,
  { fields, files, isSpam }: Submission,
  { service, settings, secretKey }: Context,
): Promise<Enquiry | undefined> {
  const { product: _product, source_page: _page, ...written } = fields;
  const enquiry = {
    ...fields,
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

/** After the row, so that a refused sender stores nothing. Returns the row as it then stands. */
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
