import { english, i18n, type I18n } from '@joinery/shared/i18n/i18n';
import type { Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { callHref, whatsAppHref } from '@joinery/shared/site/company/phone';
import { Button } from '@mantine/core';
import { IconBrandWhatsapp, IconMail, IconPhone, IconStar } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import classes from './enquiries.module.css';

const greeting = /*i18n*/ { id: 'Hello, about your enquiry {reference}:' };
const replySubject = /*i18n*/ { id: 'Re: {subject} ({reference})' };
const bareSubject = /*i18n*/ { id: 'Your enquiry {reference}' };
const reviewRequest = /*i18n*/ {
  id: 'Hello {name}, thank you for choosing us. If you have a minute, we would be grateful for a short review of our work.',
};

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

export function WaysToAnswer({
  enquiry,
  onAnswer,
}: {
  enquiry: Enquiry;
  onAnswer: () => void;
}): ReactNode {
  const { name, email, phone, subject, reference, language, status } = enquiry;
  const reviewUrl = useRows('quotation_defaults')?.[0]?.review_url;
  const visitors = useVisitorsWords(language);
  const address = encodeURIComponent(email).replace('%40', '@');
  const heading = visitors.t((subject ? replySubject : bareSubject).id, { subject, reference });
  const request = [visitors.t(reviewRequest.id, { name }), reviewUrl].filter(Boolean).join('\n');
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
        email && `mailto:${address}?subject=${encodeURIComponent(heading.replace(/\s+/g, ' '))}`,
    },
    {
      label: i18n.t('Ask for a review'),
      Icon: IconStar,
      href: status === 'won' ? whatsAppHref(phone, request) : undefined,
      target: '_blank',
      variant: 'default',
      onClick: undefined,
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
              onClick={onAnswer}
              {...link}
            >
              {label}
            </Button>
          ),
      )}
    </div>
  );
}
