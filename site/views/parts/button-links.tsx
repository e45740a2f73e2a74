import type { Link } from '@joinery/shared/html/safe-href';
import type { ReactNode } from 'react';

export interface Action extends Link {
  /** Shown on the page that the link leads to. */
  toast?: string;
}

/** A row of links styled as buttons. The first is the primary one. */
export function ButtonLinks({ actions }: { actions: (Action | undefined)[] }): ReactNode {
  const shown = actions.filter((action) => action !== undefined);
  if (shown.length === 0) return null;
  return (
    <div className="buttons">
      {shown.map(({ label, href, toast }, index) => (
        <a
          key={label}
          className={index === 0 ? 'button' : 'button quiet'}
          href={href}
          dir="auto"
          data-toast={toast}
        >
          {label}
        </a>
      ))}
    </div>
  );
}
