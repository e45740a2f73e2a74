import type { Item } from '@joinery/shared/site/pages/edited-page';
import type { ReactNode } from 'react';

/** Each item's title on one side, and its text on the other. */
export function TermsList({ items }: { items: Item[] }): ReactNode {
  return (
    <dl className="details-list">
      {items.map(({ title, text }) => (
        <div key={title}>
          <dt className="label" dir="auto">
            {title}
          </dt>
          <dd dir="auto">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
