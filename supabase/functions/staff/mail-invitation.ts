import { i18nIn } from '@joinery/shared/i18n/arabic';
import type { Invitation } from '@joinery/shared/staff/requests';
import { hasRightToLeft } from '@joinery/shared/text/direction';
import { errorMessage } from '@joinery/shared/text/error-message';
import { reasonFor } from '@joinery/shared/text/reasons';
import { claimMails } from '../mail/allowance.ts';
import { bodyIn } from '../mail/body.ts';
import { keptInOrder } from '../mail/kept-in-order.ts';
import { sendMail, type Mail } from '../mail/resend.ts';
import { companyIn, readSender, type Sender } from '../mail/sender.ts';
import type { Context } from '../runtime/context.ts';

function invitationMail({ email, language }: Invitation, link: URL, sender: Sender): Mail {
  const i18n = i18nIn(language);
  const name = companyIn(language, sender).replace(/\s+/g, ' ');
  const company = hasRightToLeft(name) ? name : keptInOrder(name, language);
  return {
    to: email,
    reply_to: sender.email,
    subject: i18n.t('Your invitation from {company}', { company: name }),
    ...bodyIn(language, [
      i18n.t(
        'You are invited to join the staff of {company}. Open this link to choose your password:',
        { company },
      ),
      link,
      i18n.t(
        'The link works once, for a week. Do not pass it on, since anyone who has it can join in your name.',
      ),
      i18n.t('If you did not expect this, you can ignore this email.'),
    ]),
  };
}

/** Returns the reason if it was not sent. It never throws, since the link can still be copied. */
export async function mailInvitation(
  invitation: Invitation,
  link: URL,
  context: Context,
): Promise<string | undefined> {
  const { id } = invitation;
  try {
    const mail = invitationMail(invitation, link, await readSender(context));
    const allowed = await claimMails({ id, mails: [{ kind: 'invitation', share: 1 }] }, context);
    const failure = allowed.length > 0 ? await sendMail(mail, context) : reasonFor('mailsUsedUp');
    if (!failure) await context.service.rpc('mark_invitation_mailed', { request: { id } });
    return failure;
  } catch (error) {
    return errorMessage(error);
  }
}
