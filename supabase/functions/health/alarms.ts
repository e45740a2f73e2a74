// The maintainer's mails. They are not counted in the day's allowance, which visitors can use up.
import { english as i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { isMailAddress } from '@joinery/shared/sales/enquiries/submission';
import { faultSchema, type Fault } from '@joinery/shared/sync/health';
import { faultWords } from '@joinery/shared/sync/fault-words';
import { errorMessage } from '@joinery/shared/text/error-message';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import { paragraphs } from '../mail/body.ts';
import { sendMail, type Mail } from '../mail/resend.ts';
import { readSender, type Sender } from '../mail/sender.ts';
import type { Context } from '../runtime/context.ts';

export const alarmSchema = z.object({
  id: z.string(),
  cause: faultSchema.shape.cause,
  reason: z.string().nullable(),
  since: z.string(),
  /** Null while the fault goes on. */
  until: z.string().nullable(),
  /** Whether this address was told that it had begun. */
  wasTold: z.boolean(),
  name: z.string().nullable(),
  email: z.string(),
});
type Alarm = z.infer<typeof alarmSchema>;

const mailFirst = /*i18n*/ {
  id: 'First, check the key, the domain and the day’s limit at Resend. Then read the new enquiries in the admin.',
};
const firstSteps = {
  database: /*i18n*/ {
    id: 'First, check in Supabase that the project is not paused or full. Then run npm run doctor.',
  },
  mailOff: mailFirst,
  mailService: mailFirst,
  companyMail: /*i18n*/ {
    id: 'First, read the new enquiries in the admin, and check the email address under Business. Then press Send again on one of them.',
  },
  unreachable: /*i18n*/ {
    id: 'First, open the website. If it does not open, check its host, and that the domain has not expired.',
  },
  behind: /*i18n*/ {
    id: 'First, read the host’s build log or the server’s output. Then press Publish now in the admin.',
  },
} satisfies Record<Fault['cause'], { id: string }>;

const moments = new Intl.DateTimeFormat('en-GB', {
  dateStyle: 'medium',
  timeStyle: 'short',
  // oxlint-disable-next-line lingui/no-unlocalized-strings -- a time zone's name
  timeZone: 'Asia/Bahrain',
});

function alarmMail(alarm: Alarm, { name, siteUrl }: Sender): Pick<Mail, 'subject' | 'text'> {
  const { cause, reason, until, wasTold } = alarm;
  const { title, meaning } = faultWords[cause];
  const values = {
    company: name.replace(/\s+/g, ' '),
    fault: i18n.t(title),
    since: moments.format(new Date(alarm.since)),
  };
  const details = [
    i18n.t(meaning),
    reason && i18n.t('The last error was: {reason}', { reason }),
    i18n.t(firstSteps[cause]),
  ];
  const footer = [
    siteUrl && siteUrl + adminPath,
    i18n.t(
      'You get this mail because you are named as the maintainer, under Business in the admin.',
    ),
  ];
  if (until === null)
    return {
      subject: i18n.t('Fault at {company}: {fault}', values),
      text: paragraphs(
        i18n.t('{fault}. This began on {since}, Bahrain time.', values),
        ...details,
        i18n.t('You will get one more mail, when it has ended.'),
        ...footer,
      ),
    };
  return {
    subject: i18n.t('Fault ended at {company}: {fault}', values),
    text: paragraphs(
      i18n.t('This fault began on {since} and ended on {until}, Bahrain time: {fault}.', {
        fault: values.fault,
        since: values.since,
        until: moments.format(new Date(until)),
      }),
      ...(wasTold
        ? []
        : [
            i18n.t('You could not be told while it lasted. This is what you would have read:'),
            ...details,
          ]),
      ...footer,
    ),
  };
}

async function sendAlarm(alarm: Alarm, context: Context): Promise<string | undefined> {
  const to = withoutHidden(alarm.email);
  if (!isMailAddress(to)) return undefined;
  const mail = { to, ...alarmMail(alarm, await readSender(context)) };
  const stage = alarm.until === null ? 'began' : 'ended';
  const failure = await sendMail(mail, context, `alarm:${alarm.id}:${stage}:${to}`);
  if (!failure) await context.service.rpc('mark_alarm_sent', { request: alarm }).throwOnError();
  return failure;
}

/** It never throws. The database offers an alarm again until it has been sent. */
export async function sendAlarms(alarms: Alarm[], context: Context): Promise<void> {
  for (const alarm of alarms) {
    const failure = await sendAlarm(alarm, context).catch(errorMessage);
    if (failure) console.error(`The maintainer was not mailed: ${failure}`);
  }
}
