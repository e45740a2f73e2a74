import type { Company } from '@joinery/shared/site/company/company';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { ReachLink } from './reach-link.tsx';

export function ContactLines({ company }: { company: Company }): ReactNode {
  const { i18n } = useLingui();
  const { shownAddress, phone, email } = company;
  return (
    <address className="contact-lines">
      <p dir="auto">{shownAddress.join('\n')}</p>
      <p>{phone ? <ReachLink reach={phone} /> : i18n.t('Phone not available')}</p>
      <p>{email ? <ReachLink reach={email} /> : i18n.t('Email not available')}</p>
    </address>
  );
}
