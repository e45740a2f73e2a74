import type { Company } from '@joinery/shared/site/company/company';
import type { ReactNode } from 'react';
import { ReachLink } from './reach-link.tsx';

export function ContactLines({ company }: { company: Company }): ReactNode {
  const { address, phone, email } = company;
  return (
    <address className="contact-lines">
      <p dir="auto">{address.join('\n')}</p>
      <p>{phone ? <ReachLink reach={phone} /> : 'Phone not available'}</p>
      <p>{email ? <ReachLink reach={email} /> : 'Email not available'}</p>
    </address>
  );
}
