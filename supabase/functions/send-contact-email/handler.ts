import { writersOf } from '@joinery/shared/content/roles';
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import { i18nIn } from '@joinery/shared/i18n/arabic';
import type { I18n, Language } from '@joinery/shared/i18n/i18n';
import { inLanguage } from '@joinery/shared/routes/in-language';
import {
  enquiriesTable,
  missingFilesOf,
  type Enquiry,
} from '@joinery/shared/sales/enquiries/enquiry';
import { languageNamed } from '@joinery/shared/sales/enquiries/language';
import {
  isSuccess,
  missingMessage,
  outcomeAnchor,
  outcomePath,
  outcomesIn,
  type EnquiryReply,
  type Outcome,
} from '@joinery/shared/sales/enquiries/outcomes';
import { errorMessage } from '@joinery/shared/text/error-message';
import { readableReason } from '@joinery/shared/text/reasons';
import { z } from 'zod';
import { keptInOrder } from '../mail/kept-in-order.ts';
import { readSender } from '../mail/sender.ts';
import type { Context, Handler } from '../runtime/context.ts';
import { forAdministrators } from '../runtime/for-administrators.ts';
import { forSchedule } from '../runtime/for-schedule.ts';
import { refusal } from '../runtime/http.ts';
import { withStatus } from '../runtime/with-status.ts';
import { mailEnquiry, overAllowance } from './mail-enquiry.ts';
import { isFormPost, readParts, readSubmission, Refused, type Parts } from './read-submission.ts';
import { sendReminders } from './reminders.ts';
import { storeEnquiry, storeFiles } from './store-enquiry.ts';

type Result = Omit<EnquiryReply, 'success'> & { status: number };

async function tooMany(context: Context, language: Language): Promise<Result> {
  const i18n = i18nIn(language);
  const { phone } = await readSender(context);
  return {
    status: 429,
    outcome: 'too-many',
    error: phone
      ? i18n.t(
          'We have had too many messages from your network in the past hour. Please try again later, or call us on {phone}.',
          { phone: keptInOrder(phone, language) },
        )
      : outcomesIn(i18n)['too-many'].text,
  };
}

async function mailOutcome(enquiry: Enquiry, context: Context): Promise<Outcome> {
  if (enquiry.company_mail === 'held') return 'saved';
  const failure = await mailEnquiry(enquiry, context).catch(errorMessage);
  if (failure === undefined) return 'sent';
  // The company's failure would come first, so this means that the company has been told.
  return failure === overAllowance.visitor_mail ? 'received' : 'saved';
}

async function receive(
  request: Request,
  parts: Parts,
  language: Language,
  context: Context,
): Promise<Result> {
  const i18n = i18nIn(language);
  const submission = await readSubmission(request, parts, i18n, context.settings.SITE_URL);
  const stored = await storeEnquiry(request, submission, language, context);
  if (!stored) return tooMany(context, language);

  // The enquiry is now stored, so a later failure cannot lose it.
  const enquiry = await storeFiles(stored, submission, context).catch(() => stored);
  const { reference } = enquiry;
  const outcome = await mailOutcome(enquiry, context);
  const missing = missingFilesOf(enquiry).map(({ name }) => name);
  if (missing.length === 0) return { status: 200, outcome, reference };
  return {
    status: 503,
    outcome: 'files-not-saved',
    reference,
    error: missingMessage(missing, i18n),
  };
}

function explain(error: unknown, i18n: I18n): Result {
  if (error instanceof Refused) return { ...error.reply, error: error.message };
  console.error(`An enquiry was not stored: ${errorMessage(error)}`);
  return { status: 503, outcome: 'not-sent', error: outcomesIn(i18n)['not-sent'].text };
}

/**
 * The body names the language. The address may name it too, for a body that is too large to read.
 * Visitors do not type it, so an unknown language is taken as English and the enquiry is kept.
 */
async function answer(request: Request, context: Context): Promise<[Result, Language]> {
  let language = languageNamed(new URL(request.url).searchParams.get('language')) ?? 'en';
  try {
    const parts = await readParts(request, i18nIn(language));
    language = languageNamed(parts.values['language']) ?? language;
    return [await receive(request, parts, language, context), language];
  } catch (error) {
    return [explain(error, i18nIn(language)), language];
  }
}

/**
 * Where to redirect a form that was posted without JavaScript. It must be the site that posted it,
 * since that site's Content-Security-Policy allows no other.
 */
function siteToReturnTo(request: Request, { settings }: Context): string | undefined {
  const { headers } = request;
  if (!isFormPost(request) || headers.get('accept')?.includes('application/json')) return undefined;
  const origin = headers.get('origin') ?? '';
  return /^https?:\/\/[^/]+$/.test(origin) ? origin : settings.SITE_URL;
}

const mailAgain = forAdministrators(
  z.object({ id: z.guid() }),
  async ({ id }, context) => {
    const { data } = await context.service
      .from(enquiriesTable)
      .select()
      .eq('id', id)
      .maybeSingle()
      .throwOnError();
    if (!data) return refusal(404, context.i18n.t('This enquiry has been deleted'));
    const failure = await mailEnquiry(rowSchemas[enquiriesTable].parse(data), context);
    return failure
      ? refusal(502, readableReason(failure, context.i18n))
      : Response.json({ success: true });
  },
  writersOf.customers,
);

const retryMails = forSchedule(z.object({}), async (_body, context) => {
  const { data } = await context.service.rpc('mails_to_retry').throwOnError();
  const enquiries = z.array(rowSchemas[enquiriesTable]).parse(data);
  for (const enquiry of enquiries) await mailEnquiry(enquiry, context, { isRetry: true });
  return Response.json({ tried: enquiries.length });
});

export const sendContactEmail: Handler = withStatus(
  ['RESEND_API_KEY', 'MAIL_FROM', 'SITE_URL'],
  async (request, context) => {
    const { pathname } = new URL(request.url);
    if (pathname.endsWith('/again')) return mailAgain(request, context);
    if (pathname.endsWith('/retry')) return retryMails(request, context);
    if (pathname.endsWith('/reminders')) return sendReminders(request, context);
    if (request.method !== 'POST') return refusal(405, context.i18n.t('Use POST'));

    const [{ status, ...reply }, language] = await answer(request, context);
    const site = siteToReturnTo(request, context);
    if (site === undefined)
      return Response.json({ success: isSuccess(reply.outcome), ...reply }, { status });
    const query = reply.reference ? `?reference=${reply.reference}` : '';
    const page = inLanguage(outcomePath(reply.outcome), language);
    return new Response(null, {
      status: 303,
      headers: { location: `${site}${page}${query}#${outcomeAnchor}` },
    });
  },
);
