import { english, i18n, type I18n } from '@joinery/shared/i18n/i18n';
import { attachmentsOf, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { detailsOf, languageLabel, sourceUrl } from '@joinery/shared/sales/enquiries/enquiry-words';
import { callHref, whatsAppHref } from '@joinery/shared/site/company/phone';
import { Anchor, Button, Text, Title } from '@mantine/core';
import { IconBrandWhatsapp, IconMail, IconPhone } from '@tabler/icons-react';
import { Fragment, useEffect, useState, type ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';
import { when } from '../../ui/formats.ts';
import { InOrder } from '../../ui/in-order.tsx';
import { AttachedFile } from './attached-file.tsx';
import classes from './enquiries.module.css';

const greeting = /*i18n*/ { id: 'Hello, about your enquiry {reference}:' };
const replySubject = /*i18n*/ { id: 'Re: {subject} ({reference})' };

/** An answer starts in the visitor's language, whichever the admin is in. */
function useVisitorsWords(language: Enquiry['language']): I18n {
  const [arabic, setArabic] = useState<I18n>();
  useEffect(() => {
    if (language === 'ar')
      import('@joinery/shared/i18n/arabic').then(
        (loaded) => setArabic(loaded.arabic),
        () => undefined,
      );
  }, [language]);
  return language === 'ar' ? (arabic ?? i18n) : english;
}

function WaysToAnswer({
  enquiry: { email, phone, subject, reference, language },
}: {
  enquiry: Enquiry;
}): ReactNode {
  const visitors = useVisitorsWords(language);
  const address = encodeURIComponent(email).replace('%40', '@');
  const ways = [
    { label: i18n.t('Call'), Icon: IconPhone, href: callHref(phone) },
    {
      label: i18n.t('WhatsApp'),
      Icon: IconBrandWhatsapp,
      href: whatsAppHref(phone, visitors.t(greeting.id, { reference }) + ' '),
      target: '_blank',
    },
    {
      label: i18n.t('Email'),
      Icon: IconMail,
      href:
        email &&
        `mailto:${address}?subject=${encodeURIComponent(visitors.t(replySubject.id, { subject, reference }).replace(/\s+/g, ' '))}`,
    },
  ];
  return (
    <div className={classes.ways}>
      {ways.map(
        ({ label, Icon, ...link }) =>
          link.href && (
            <Button
              key={label}
              component="a"
              rel="noopener"
              px="xs"
              leftSection={<Icon size={18} />}
              {...link}
            >
              {label}
            </Button>
          ),
      )}
    </div>
  );
}

/** All that the visitor sent. */
export function EnquiryText({ enquiry }: { enquiry: Enquiry }): ReactNode {
  const facts = [
    [i18n.t('Name'), enquiry.name],
    [i18n.t('Phone'), enquiry.phone],
    [i18n.t('Email'), enquiry.email],
    [i18n.t('Language'), languageLabel(enquiry)],
    [i18n.t('Product'), enquiry.product],
    [i18n.t('Sent from'), enquiry.source_page, sourceUrl(enquiry, backendSettings().siteUrl)],
    ...detailsOf(enquiry),
    [i18n.t('Received'), when(enquiry.submitted_at)],
  ].filter(([, value]) => value);
  const attachments = attachmentsOf(enquiry);
  return (
    <>
      <Title order={3} size="h4" dir="auto" className={classes.written}>
        <InOrder text={enquiry.subject} />
      </Title>
      <Text dir="auto" className={classes.written}>
        <InOrder text={enquiry.message} />
      </Text>
      {attachments.length > 0 && (
        <div className={classes.files}>
          {attachments.map((attachment) => (
            <AttachedFile key={attachment.key} attachment={attachment} />
          ))}
        </div>
      )}
      <dl className={classes.facts}>
        {facts.map(([label, value, href]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>
              <bdi>
                {href ? (
                  <Anchor href={href} target="_blank" rel="noopener" underline="always">
                    {value}
                  </Anchor>
                ) : (
                  <InOrder text={value} />
                )}
              </bdi>
            </dd>
          </Fragment>
        ))}
      </dl>
      <WaysToAnswer enquiry={enquiry} />
    </>
  );
}
