import type { Reach } from '@joinery/shared/site/company/company';
import type { ReactNode } from 'react';

export function ReachLink({ reach: { label, href } }: { reach: Reach }): ReactNode {
  return href ? (
    <a href={href} dir="ltr">
      {label}
    </a>
  ) : (
    <bdi>{label}</bdi>
  );
}
