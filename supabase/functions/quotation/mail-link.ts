// Mails a sent revision's link to its customer, in its language.
import { writersOf } from '@joinery/shared/content/roles';
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import { i18nIn } from '@joinery/shared/i18n/arabic';
import { isMailAddress } from '@joinery/shared/sales/enquiries/submission';
import { quotationLink } from '@joinery/shared/sales/quotations/link';
import { companyOf, customerOf, type Quotation } from '@joinery/shared/sales/quotations/quotation';
import { quotationRequests } from '@joinery/shared/sales/quotations/requests';
import { quotationNumber, stateOf } from '@joinery/shared/sales/quotations/revisions';
import { longDate, todayInBahrain } from '@joinery/shared/text/dates';
import { hasRightToLeft } from '@joinery/shared/text/direction';
import { readableReason, reasonFor } from '@joinery/shared/text/reasons';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import { claimMails } from '../mail/allowance.ts';
import { bodyIn } from '../mail/body.ts';
import { keptInOrder } from '../mail/kept-in-order.ts';
import { sendMail, type Mail } from '../mail/resend.ts';
import { companyIn, readSender, type Sender } from '../mail/sender.ts';
import type { Context } from '../runtime/context.ts';
import { forAdministrators } from '../runtime/for-administrators.ts';
import { refusal } from '../runtime/http.ts';

function linkMail(quotation: Quotation, to: string, link: URL, sender: Sender): Mail {
  const { language, valid_until, answer } = quotation;
  const i18n = i18nIn(language);
  const name = (companyOf(quotation)?.name || companyIn(language, sender)).replace(/\s+/g, ' ');
  const number = quotationNumber(quotation);
  const inOrder = (text: string): string => keptInOrder(text, language);
  const parts = [
    i18n.t('Here is your quotation {number} from {company}. Open this link to read or print it:', {
      number: inOrder(number),
      company: hasRightToLeft(name) ? name : inOrder(name),
    }),
    link,
    !answer &&
      i18n.t(
        'You can accept or decline it on the same page. So can anyone who has the link, so share it with care.',
      ),
    !answer &&
      valid_until &&
      i18n.t('It is valid until {date}.', { date: longDate(valid_until, i18n.locale) }),
    sender.phone &&
      i18n.t('If you have a question, call us on {phone}.', { phone: inOrder(sender.phone) }),
  ];
  return {
    to,
    reply_to: sender.email,
    subject: i18n.t('Your quotation {number} from {company}', { number, company: name }),
    ...bodyIn(
      language,
      parts.flatMap((part) => part || []),
    ),
  };
}

async function rowsWith(column: string, id: string, { service }: Context): Promise<Quotation[]> {
  const { data } = await service.from('quotations').select().eq(column, id).throwOnError();
  return z.array(rowSchemas.quotations).parse(data);
}

async function mailLink({ id }: { id: string }, context: Context): Promise<Response> {
  const { i18n, settings } = context;
  const [quotation] = await rowsWith('id', id, context);
  if (!quotation?.sent_at)
    return refusal(409, i18n.t('This quotation has not synced yet. Try again when it has.'));
  const others = await rowsWith('enquiry_id', quotation.enquiry_id, context);
  if (!['sent', 'accepted'].includes(stateOf(quotation, others, todayInBahrain())))
    return refusal(409, i18n.t('This revision can no longer be accepted, so it was not mailed.'));
  const to = withoutHidden(customerOf(quotation)?.email ?? '');
  if (!isMailAddress(to))
    return refusal(422, i18n.t('This quotation has no valid email address for its customer.'));
  // The link's host comes only from the settings, since a request's headers can be forged.
  if (!settings.SITE_URL)
    return refusal(
      503,
      i18n.t('Links cannot be mailed yet. For whoever runs the server: SITE_URL is needed.'),
    );

  const link = new URL(quotationLink(settings.SITE_URL, quotation.token));
  const letter = linkMail(quotation, to, link, await readSender(context));
  const allowed = await claimMails({ id, mails: [{ kind: 'quotation', share: 1 }] }, context);
  const failure = allowed.length > 0 ? await sendMail(letter, context) : reasonFor('mailsUsedUp');
  return failure
    ? refusal(502, readableReason(failure, i18n))
    : Response.json({ success: true, to });
}

export const mail = forAdministrators(quotationRequests.mail, mailLink, writersOf.customers);
