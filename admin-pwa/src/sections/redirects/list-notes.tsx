import { i18n } from '@joinery/shared/i18n/i18n';
import type { AddressList } from '@joinery/shared/routes/address-list';
import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './many.module.css';

interface ListNotesProps {
  list: AddressList;
  oldHost: string | undefined;
}

/** What the owner should know of the list as a whole. */
export function ListNotes({ list: { sitemaps, unread }, oldHost }: ListNotesProps): ReactNode {
  return (
    <>
      {sitemaps.length > 0 && (
        <Alert color="yellow" role="note">
          {i18n.t(
            'That sitemap only lists other sitemaps. Save each of these from the old site, and load them together:',
          )}
          <ul className={classes.lines}>
            {sitemaps.map((url) => (
              <li key={url}>
                {/^https?:\/\//.test(url) ? (
                  <Anchor
                    href={url}
                    target="_blank"
                    rel="noreferrer"
                    c="inherit"
                    underline="always"
                  >
                    <bdi dir="ltr">{url}</bdi>
                  </Anchor>
                ) : (
                  <bdi dir="ltr">{url}</bdi>
                )}
              </li>
            ))}
          </ul>
        </Alert>
      )}
      {unread.length > 0 && (
        <Alert color="yellow" role="note">
          {i18n.t('No address was found in these lines:')}
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
          <ul className={classes.lines} tabIndex={0}>
            {unread.map((line) => (
              <li key={line}>
                <bdi>{line}</bdi>
              </li>
            ))}
          </ul>
        </Alert>
      )}
      {oldHost && (
        <Alert color="gray" role="note">
          {i18n.t(
            'These addresses are on {host}. Their redirects work once that name leads to this site.',
            { host: oldHost },
          )}
        </Alert>
      )}
    </>
  );
}
