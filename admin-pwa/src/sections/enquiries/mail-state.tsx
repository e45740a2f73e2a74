import type { Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { Alert, Button, Group, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useState, type ReactNode } from 'react';
import { useEngine } from '../../data/use-engine.ts';
import { explainServerFailure } from '../../features/status/explain-server-failure.ts';

function describe({ company_mail, visitor_mail, mail_error }: Enquiry): string {
  if (company_mail === 'held')
    return 'No email was sent, because it looked like spam or came after too many others in one hour.';
  const unsent = [
    company_mail !== 'sent' && 'the email to you',
    visitor_mail !== 'sent' && 'the visitor’s confirmation',
  ];
  return `Not sent: ${unsent.filter(Boolean).join(' and ')}. ${mail_error ?? ''}`;
}

/** Says nothing when both mails have gone, or none was ever due. */
export function MailState({ enquiry }: { enquiry: Enquiry }): ReactNode {
  const engine = useEngine();
  const [isSending, setIsSending] = useState(false);
  if (
    [enquiry.company_mail, enquiry.visitor_mail].every(
      (state) => state === null || state === 'sent',
    )
  )
    return null;

  async function send(): Promise<void> {
    setIsSending(true);
    try {
      await engine?.server.mailAgain(enquiry.id);
      notifications.show({ message: 'The emails were sent' });
    } catch (error) {
      notifications.show({ color: 'red', message: explainServerFailure('Sending', error) });
    }
    engine?.wake();
    setIsSending(false);
  }

  return (
    <Alert color="yellow">
      <Group justify="space-between">
        <Text flex="1 1 14rem">{describe(enquiry)}</Text>
        <Button
          variant="default"
          loading={isSending}
          disabled={!engine}
          onClick={() => void send()}
        >
          {enquiry.company_mail === 'held' ? 'Send the emails' : 'Send again'}
        </Button>
      </Group>
    </Alert>
  );
}
