import { enquiriesTable, isUnread } from '@joinery/shared/sales/enquiries/enquiry';
import { Trans } from '@lingui/react';
import { VisuallyHidden } from '@mantine/core';
import { use, useEffect, type ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { HeadStartContext } from '../../data/use-engine.ts';
import classes from './badge.module.css';

/** A browser may refuse this until the app is installed. */
function showOnIcon(count: number): void {
  // Older browsers: the icon has no badge.
  if ('setAppBadge' in navigator) navigator.setAppBadge(count).catch(() => undefined);
}

function UnreadCount(): ReactNode {
  const count = useRows(enquiriesTable)?.filter(isUnread).length;
  useEffect(() => {
    if (count !== undefined) showOnIcon(count);
  }, [count]);
  useEffect(() => () => showOnIcon(0), []);
  if (!count) return null;
  return (
    <span className={classes.badge}>
      <Trans
        id="{count, plural, other {{shown}<hidden> unread</hidden>}}"
        values={{ count, shown: count > 99 ? '99+' : count }}
        components={{ hidden: <VisuallyHidden /> }}
      />
    </span>
  );
}

/** The unread count, in the navigation and on the app's icon. */
export function UnreadBadge(): ReactNode {
  return !use(HeadStartContext) && <UnreadCount />;
}
