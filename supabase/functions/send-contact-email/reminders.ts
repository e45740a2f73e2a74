// The morning's mail to each person with follow-ups due. The database says who, and when.
import { i18nIn } from '@joinery/shared/i18n/arabic';
import { errorMessage } from '@joinery/shared/text/error-message';
import { reasonFor } from '@joinery/shared/text/reasons';
import { shorten } from '@joinery/shared/text/stored-text';
import { z } from 'zod';
import { claimMails } from '../mail/allowance.ts';
import { paragraphs } from '../mail/body.ts';
import { sendMail, type Mail } from '../mail/resend.ts';
import { firstUsableAddress, readSender, type Sender } from '../mail/sender.ts';
import type { Context } from '../runtime/context.ts';
import { forSchedule } from '../runtime/for-schedule.ts';
import { inboxLink } from './mails.ts';

const reminderSchema = z.object({
  id: z.string(),
  day: z.string(),
  email: z.string().nullable(),
  isOwner: z.boolean(),
  count: z.number(),
  followUps: z.array(
    z.object({
      id: z.string(),
      reference: z.string(),
      name: z.string(),
      subject: z.string().nullable(),
      follow_up_on: z.string(),
    }),
  ),
});
type Reminder = z.infer<typeof reminderSchema>;

/** Reminders leave the last quarter of the day's allowance for new enquiries. */
const share = 0.75;
const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

function reminderMail({ day, count, followUps }: Reminder, to: string, { siteUrl }: Sender): Mail {
  const i18n = i18nIn('en');
  const entries = followUps.map(({ id, reference, name, subject, follow_up_on: due }) =>
    [
      [name, subject]
        .flatMap((text) => (text ? shorten(text.replace(/\s+/g, ' '), 100) : []))
        .join(': '),
      due === day
        ? i18n.t('{reference}, due today', { reference })
        : i18n.t('{reference}, overdue since {date}', {
            reference,
            date: dates.format(new Date(due)),
          }),
      ...(siteUrl ? [inboxLink(siteUrl, id)] : []),
    ].join('\n'),
  );
  const more = count - followUps.length;
  return {
    to,
    subject: i18n.t('{count, plural, one {# follow-up} other {# follow-ups}} for {date}', {
      count,
      date: dates.format(new Date(day)),
    }),
    text: paragraphs(
      ...entries,
      more > 0
        ? i18n.t('{count, plural, one {# more is} other {# more are}} waiting in the admin.', {
            count: more,
          })
        : undefined,
      i18n.t('To stop a reminder, change the enquiry’s follow-up date, or mark it won or lost.'),
    ),
  };
}

/** Returns the reason for a failure, after which the schedule tries again. */
async function remind(
  reminder: Reminder,
  sender: Sender,
  context: Context,
): Promise<string | undefined> {
  const { id, day, email, isOwner } = reminder;
  // The first owner may still log in with a placeholder address.
  const to = firstUsableAddress([email], context) ?? (isOwner ? sender.inbox : undefined);
  if (to !== undefined) {
    const kind = `reminder-${day}`;
    const allowed = await claimMails({ id, mails: [{ kind, share }] }, context);
    const failure =
      allowed.length > 0
        ? await sendMail(reminderMail(reminder, to, sender), context, `${kind}-${id}`)
        : reasonFor('mailsKept');
    if (failure) return failure;
  }
  await context.service.rpc('settle_reminder', { request: { id, day } }).throwOnError();
  return undefined;
}

export const sendReminders = forSchedule(z.object({}), async (_body, context) => {
  const sender = await readSender(context);
  const { data } = await context.service.rpc('claim_reminders').throwOnError();
  const reminders = z.array(reminderSchema).parse(data);
  for (const reminder of reminders) {
    const failure = await remind(reminder, sender, context).catch(errorMessage);
    if (failure) console.error(`A reminder was not sent: ${failure}`);
  }
  return Response.json({ tried: reminders.length });
});
