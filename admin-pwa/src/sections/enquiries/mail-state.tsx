import { i18n } from '@joinery/shared/i18n/i18n';
import type { Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { readableReason } from '@joinery/shared/text/reasons';
import { Alert, Button, Group, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useEngine } from '../../data/use-engine.ts';
import { useServerRequest } from '../../features/status/server-request.ts';

function describe({ company_mail, visitor_mail, mail_error }: Enquiry): string {
  if (company_mail === 'held')
    return i18n.t(
      'No email was sent, because it looked like spam or came after too many others in one hour.',
    );
  const why = { reason: readableReason(mail_error ?? '') };
  if (company_mail === 'sent') return i18n.t('Not sent: the visitor’s confirmation. {reason}', why);
  if (visitor_mail === 'sent') return i18n.t('Not sent: the email to you. {reason}', why);
  return i18n.t('Not sent: the email to you and the visitor’s confirmation. {reason}', why);
}

/** Says nothing when both mails have gone, or none was ever due. */
export function MailState({ enquiry }: { enquiry: Enquiry }): ReactNode {
  const engine = useEngine();
  const [isSending, send] = useServerRequest(i18n.t('Sending'), async (server) => {
    await server.mailAgain(enquiry.id);
    notifications.show({ message: i18n.t('The emails were sent') });
  });
  if (
    [enquiry.company_mail, enquiry.visitor_mail].every(
      (state) => state === null || state === 'sent',
    )
  )
    return null;

  return (
    <Alert color="yellow">
      <Group justify="space-between">
        <Text flex="1 1 14rem">{describe(enquiry)}</Text>
        <Button variant="default" loading={isSending} disabled={!engine} onClick={send}>
          {enquiry.company_mail === 'held' ? i18n.t('Send the emails') : i18n.t('Send again')}
        </Button>
      </Group>
    </Alert>
  );
}
