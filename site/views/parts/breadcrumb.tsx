import type { Link } from '@joinery/shared/html/safe-href';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { LinkItems } from '../layout/navigation.tsx';

export function Breadcrumb({ trail }: { trail: Link[] }): ReactNode {
  const { i18n } = useLingui();
  if (trail.length === 0) return null;
  return (
    <nav className="breadcrumb" aria-label={i18n.t('Breadcrumb')}>
      <ol>
        <LinkItems links={trail.slice(0, -1)} />
        <li aria-current="page">
          <bdi>{trail.at(-1)?.label}</bdi>
        </li>
      </ol>
    </nav>
  );
}
