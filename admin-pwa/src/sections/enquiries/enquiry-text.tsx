import { i18n } from '@joinery/shared/i18n/i18n';
import { attachmentsOf, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import {
  detailsOf,
  languageLabel,
  sourceLabel,
  sourceUrl,
} from '@joinery/shared/sales/enquiries/enquiry-words';
import { originFacts } from '@joinery/shared/sales/enquiries/origin-words';
import { Anchor, Text, Title } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';
import { when } from '../../ui/formats.ts';
import { InOrder } from '../../ui/in-order.tsx';
import { AttachedFile } from './attached-file.tsx';
import classes from './enquiries.module.css';

/** All that the visitor sent, or that was taken down for them. */
export function EnquiryText({ enquiry }: { enquiry: Enquiry }): ReactNode {
  const facts = [
    [i18n.t('Name'), enquiry.name],
    [i18n.t('Phone'), enquiry.phone],
    [i18n.t('Email'), enquiry.email],
    [i18n.t('Language'), languageLabel(enquiry)],
    [i18n.t('Product'), enquiry.product],
    [i18n.t('Sent from'), enquiry.source_page, sourceUrl(enquiry, backendSettings().siteUrl)],
    ...detailsOf(enquiry),
    [i18n.t('Source'), enquiry.source && sourceLabel(enquiry)],
    ...originFacts(enquiry, i18n),
    [i18n.t('Received'), when(enquiry.submitted_at)],
    [i18n.t('First reply'), enquiry.replied_at && when(enquiry.replied_at)],
  ].filter(([, value]) => value);
  const attachments = attachmentsOf(enquiry);
  return (
    <>
      {enquiry.subject && (
        <Title order={3} size="h4" dir="auto" className={classes.written}>
          <InOrder text={enquiry.subject} />
        </Title>
      )}
      {enquiry.message && (
        <Text dir="auto" className={classes.written}>
          <InOrder text={enquiry.message} />
        </Text>
      )}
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
    </>
  );
}
