import { rowSchemas } from '@joinery/shared/content/rows';
import { attachmentsBucket, attachmentsOf, type Enquiry } from '@joinery/shared/enquiries/enquiry';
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

/** Undefined if its sender has sent too many. A repeat gives the row that is already there. */
export async function storeEnquiry(
  request: Request,
  { fields, files, isSpam }: Submission,
  { service, settings, secretKey }: Context,
): Promise<Enquiry | undefined> {
  const { product: _product, source_page: _page, ...written } = fields;
  const enquiry = {
    ...fields,
    attachments: files.map(({ name, type, size }) => ({ name, type, bytes: size })),
    fingerprint:
      (await digest(JSON.stringify([written, isSpam]))) +
      (files.length > 0 ? await digest(...files) : ''),
  };
  const { data } = await service
    .rpc('receive_enquiry', {
      request: {
        enquiry,
        isSpam,
        sender: await digest(secretKey, networkOf(request)),
        perSender: settings.ENQUIRIES_PER_SENDER,
        mailedPerHour: settings.ENQUIRIES_MAILED,
      },
    })
    .throwOnError();
  return rowSchemas.contact_form_submissions.nullable().parse(data) ?? undefined;
}

/** After the row, so that a refused sender stores nothing. Returns whether they are all there. */
export async function storeFiles(
  enquiry: Enquiry,
  files: File[],
  { service }: Context,
): Promise<boolean> {
  const uploads = attachmentsOf(enquiry).map(async ({ key, type }, index) => {
    // A repeat after a reload comes without the files.
    const bytes = await files[index]?.arrayBuffer();
    if (!bytes) return true;
    const options = { contentType: type, cacheControl: '0' };
    const { error } = await service.storage.from(attachmentsBucket).upload(key, bytes, options);
    return !error || error.statusCode === '409';
  });
  return (await Promise.all(uploads)).every(Boolean);
}
