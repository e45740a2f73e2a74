import { english, i18n } from '@joinery/shared/i18n/i18n';
import { quotationLink } from '@joinery/shared/sales/quotations/link';
import { customerOf, type Quotation } from '@joinery/shared/sales/quotations/quotation';
import { mailedSchema } from '@joinery/shared/sales/quotations/requests';
import { whatsAppHref } from '@joinery/shared/site/company/phone';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconBrandWhatsapp, IconMail } from '@tabler/icons-react';
import { useLiveQuery } from 'dexie-react-hooks';
import { useRef, useState, type ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';
import { useStore } from '../../data/store/use-store.ts';
import { useArabic } from '../../editor/translation/use-arabic.ts';
import { useServerRequest } from '../../features/status/server-request.ts';
import { CopyLinkButton, LinkField } from '../../ui/link-field.tsx';
import { coveringWords } from './covering-words.ts';
import classes from './quotations.module.css';

function Ways({ quotation }: { quotation: Quotation }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [mailedTo, setMailedTo] = useState<string>();
  const [isMailing, mail] = useServerRequest(i18n.t('Sending'), async (server) =>
    setMailedTo(mailedSchema.parse(await server.mailQuotation(quotation.id)).to),
  );
  const isArabic = quotation.language === 'ar';
  const arabic = useArabic(isArabic);
  const speaker = isArabic ? arabic : english;
  const { phone = '', email } = customerOf(quotation) ?? {};
  const link = quotationLink(backendSettings().siteUrl, quotation.token);
  const words = speaker && coveringWords(quotation, link, speaker);
  return (
    <Stack gap="xs">
      <Text fw={600}>{i18n.t('The link is ready. Give it to the customer.')}</Text>
      <Group gap="xs" className={classes.buttons}>
        {words && (
          <Button
            component="a"
            href={whatsAppHref(phone, words) ?? `https://wa.me/?text=${encodeURIComponent(words)}`}
            target="_blank"
            rel="noreferrer"
            leftSection={<IconBrandWhatsapp size={20} />}
          >
            {i18n.t('Send by WhatsApp')}
          </Button>
        )}
        {email && (
          <Button
            variant="default"
            leftSection={<IconMail size={20} />}
            loading={isMailing}
            onClick={mail}
          >
            {i18n.t('Send by email')}
          </Button>
        )}
        <CopyLinkButton link={link} input={input} variant="default" />
      </Group>
      {!email && (
        <Text size="sm">
          {i18n.t('This revision has no email address. To email its link, copy it.')}
        </Text>
      )}
      {mailedTo && (
        <Alert color="green">
          {i18n.t('The link was emailed to {email}.', { email: mailedTo })}
        </Alert>
      )}
      <LinkField link={link} input={input} label={i18n.t('Customer’s link')} />
    </Stack>
  );
}

/**
 * The link is offered only once the server has this sending. Until then it leads nowhere, or to what
 * another device sent.
 */
export function Share({ quotation }: { quotation: Quotation }): ReactNode {
  const store = useStore();
  const { id, sent_at } = quotation;
  const isSynced = useLiveQuery(
    () => store.rows.get(['quotations', id]).then((row) => row?.data['sent_at'] === sent_at),
    [store, id, sent_at],
  );
  if (isSynced === undefined) return null;
  return isSynced ? (
    <Ways quotation={quotation} />
  ) : (
    <Alert color="yellow">
      {i18n.t(
        'The link is not ready, because this quotation has not reached the server yet. It appears here once this device has synced. You can print the quotation now.',
      )}
    </Alert>
  );
}
