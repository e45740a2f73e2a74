import { i18n } from '@joinery/shared/i18n/i18n';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/disclosure.tsx';

const meanings = [
  i18n.t(
    'An enquiry counts once, in the month when it arrived in Bahrain, even if it was quoted or won later. Spam is left out.',
  ),
  i18n.t('It counts as quoted if a quotation was sent, or if it is marked Quoted or Won.'),
  i18n.t(
    'The value is of won jobs only. It is the total of the accepted quotation, after discount and with VAT. For a job that you marked Won yourself, it is that of the latest quotation sent, unless that was withdrawn or declined. Currencies are never added together.',
  ),
  i18n.t(
    'Half of the first replies were quicker than the median, and half were slower. Nights and weekends count. An enquiry with no reply recorded is not in the median.',
  ),
  i18n.t(
    'The page is where the visitor asked for a quote, and the landing page is where their visit began. A page’s English and Arabic count together. The channel is the site or advertisement that sent them.',
  ),
];

export function Meanings(): ReactNode {
  return (
    <Disclosure title={i18n.t('What the figures mean')}>
      {meanings.map((meaning) => (
        <Text key={meaning} size="sm" maw="42rem">
          {meaning}
        </Text>
      ))}
    </Disclosure>
  );
}
