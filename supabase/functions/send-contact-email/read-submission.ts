// Parses and validates an enquiry from a JSON body or a form's post.
import type { I18n } from '@joinery/shared/i18n/i18n';
import { filesField, honeypotField } from '@joinery/shared/sales/enquiries/form';
import { formWordsIn } from '@joinery/shared/sales/enquiries/form-words';
import {
  attachmentEndings,
  attachmentLimits,
  excessOf,
} from '@joinery/shared/sales/enquiries/limits';
import type { Origin } from '@joinery/shared/sales/enquiries/origin';
import type { Outcome } from '@joinery/shared/sales/enquiries/outcomes';
import {
  detailsSchema,
  submissionSchema,
  type SubmittedFields,
} from '@joinery/shared/sales/enquiries/submission';
import { fileTypeFromBuffer } from 'file-type';
import { z } from 'zod';
import { digest } from '../runtime/digest.ts';
import { readBody } from '../runtime/http.ts';
import { readOrigin } from './read-origin.ts';

export class Refused extends Error {
  readonly reply: { status: number; outcome: Outcome; field?: string };

  constructor(message: string, reply: Refused['reply']) {
    super(message);
    this.reply = reply;
  }
}

/** A request's body, before it is checked. */
export interface Parts {
  values: Record<string, unknown>;
  files: File[];
}

export interface Submission {
  fields: SubmittedFields & { details: Record<string, string | null> };
  /** Keyed by content digest. Each file's type and extension are set from its content. */
  files: Map<string, File>;
  origin: Origin | null;
  isSpam: boolean;
}

const textBytes = 200_000;

function refuseFiles(message: string, status: number): never {
  throw new Refused(message, { status, outcome: 'check-files', field: filesField });
}

function refuseDetails(message: string, status = 400, field?: string): never {
  throw new Refused(message, { status, outcome: 'check-details', field });
}

export function isFormPost({ headers }: Request): boolean {
  return /^(multipart\/form-data|application\/x-www-form-urlencoded)/i.test(
    headers.get('content-type') ?? '',
  );
}

export async function readParts(request: Request, i18n: I18n): Promise<Parts> {
  const unreadable = (): never =>
    refuseDetails(
      i18n.t('Send a form, or a JSON object with name, email, phone, subject and message.'),
    );
  if (!isFormPost(request)) {
    const body =
      (await readBody(request, textBytes)) ??
      refuseDetails(i18n.t('The message is too long.'), 413);
    const json: unknown = await new Response(body).json().catch(unreadable);
    return { values: z.looseObject({}).safeParse(json).data ?? unreadable(), files: [] };
  }
  const body =
    (await readBody(request, attachmentLimits.bytes + textBytes)) ??
    refuseFiles(formWordsIn(i18n).tooLarge, 413);
  const headers = { 'content-type': request.headers.get('content-type') ?? '' };
  const form = await new Response(body, { headers }).formData().catch(unreadable);
  // A file field left empty is sent as a file with no name.
  const files = [...form.values()].flatMap((part) =>
    typeof part !== 'string' && part.name ? part : [],
  );
  return { values: Object.fromEntries(form), files };
}

async function checked(file: File, i18n: I18n): Promise<[digest: string, file: File]> {
  const name = file.name
    .replace(/[\p{C}/\\]/gu, '')
    .slice(-100)
    .toWellFormed();
  const start = await file.slice(0, 4100).arrayBuffer();
  const type =
    (await fileTypeFromBuffer(start).catch(() => undefined))?.mime.replace('heif', 'heic') ?? '';
  const ending = attachmentEndings[type];
  if (!ending)
    refuseFiles(
      file.size === 0
        ? i18n.t('“{name}” is empty.', { name })
        : i18n.t('“{name}” is not a photo or a PDF.', { name }),
      415,
    );
  const savedAs = `${name.replace(/\.[^.]*$/, '') || 'file'}.${ending}`;
  return [await digest(file), new File([file], savedAs, { type })];
}

/**
 * Without JavaScript the page cannot copy its query into the form, so read it from the referrer.
 */
function contextOf({ headers }: Request): Record<string, unknown> {
  const query = URL.parse(headers.get('referer') ?? '')?.searchParams;
  return {
    product: query?.get('product'),
    source_page: query?.get('from'),
    about: query?.get('about'),
  };
}

function parsed<Output>(schema: z.ZodType<Output>, values: unknown): Output {
  const result = schema.safeParse(values);
  if (result.success) return result.data;
  const [fault] = result.error.issues;
  return refuseDetails(fault?.message ?? '', 400, fault?.path.join());
}

export async function readSubmission(
  request: Request,
  { values, files }: Parts,
  i18n: I18n,
  siteUrl: string | undefined,
): Promise<Submission> {
  const given = {
    ...contextOf(request),
    ...Object.fromEntries(Object.entries(values).filter(([, value]) => value !== '')),
  };
  const fields = {
    ...parsed(submissionSchema(i18n), given),
    details: parsed(detailsSchema(i18n), given),
  };
  const excess = excessOf(files, formWordsIn(i18n));
  if (excess) refuseFiles(excess, 413);
  return {
    fields,
    files: new Map(await Promise.all(files.map((file) => checked(file, i18n)))),
    origin: readOrigin(request, values, siteUrl),
    isSpam: Boolean(given[honeypotField]),
  };
}
