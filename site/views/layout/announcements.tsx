import { announcement, type SpecialHours } from '@joinery/shared/site/company/special-hours';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';

/** A paragraph for each. It goes in the notice bar, and under the week whose hours it changes. */
export function Announcements({ specials }: { specials: SpecialHours[] }): ReactNode {
  const { i18n } = useLingui();
  return specials.map((special) => (
    <p key={special.first + special.last} className="announcement">
      <strong>
        <bdi>{special.occasion}</bdi>
      </strong>{' '}
      <bdi>{announcement(special, i18n)}</bdi>
    </p>
  ));
}
