import type { Item } from '@joinery/shared/site/pages/edited-page';
import type { ReactNode } from 'react';

interface ItemsProps {
  items: Item[];
  look: 'facts' | 'figures' | 'steps' | 'points';
}

export function Items({ items, look }: ItemsProps): ReactNode {
  const List = look === 'steps' ? 'ol' : 'ul';
  return (
    <List className={`items ${look}`}>
      {items.map(({ title, text }) => (
        <li key={title} dir="auto">
          <strong>{title}</strong> {text}
        </li>
      ))}
    </List>
  );
}
