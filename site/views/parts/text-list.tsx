import type { ReactNode } from 'react';

export function TextList({ items, look }: { items: string[]; look: 'ruled' | 'chips' }): ReactNode {
  return (
    <ul className={look}>
      {items.map((item) => (
        <li key={item} dir="auto">
          {item}
        </li>
      ))}
    </ul>
  );
}
