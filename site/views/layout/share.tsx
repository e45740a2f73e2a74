import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Icon } from '../parts/icon.tsx';

/** Plain links, which load nothing from anyone until they are followed. */
export function Share({ title, url }: { title: string; url: string }): ReactNode {
  const { i18n } = useLingui();
  const [subject, address] = [title, url].map(encodeURIComponent);
  const outside = { target: '_blank', rel: 'nofollow noopener' };
  return (
    <div
      className="share"
      role="group"
      aria-labelledby="share"
      data-title={title}
      data-url={url}
      data-copied={i18n.t('Link copied')}
      data-not-copied={i18n.t('The link could not be copied. It is:')}
    >
      <p className="label" id="share">
        {i18n.t('Share')}
      </p>
      <a href={`https://wa.me/?text=${subject}%0A${address}`} {...outside}>
        <Icon name="chat" />
        {i18n.t('WhatsApp')}
      </a>
      <a href={`https://www.facebook.com/sharer/sharer.php?u=${address}`} {...outside}>
        {i18n.t('Facebook')}
      </a>
      <a href={`https://www.linkedin.com/sharing/share-offsite/?url=${address}`} {...outside}>
        {i18n.t('LinkedIn')}
      </a>
      <a href={`mailto:?subject=${subject}&body=${address}`}>{i18n.t('Email')}</a>
      <span>
        <button type="button" value="sheet">
          {i18n.t('Share…')}
        </button>
        <button type="button" value="copy">
          {i18n.t('Copy link')}
        </button>
      </span>
    </div>
  );
}
