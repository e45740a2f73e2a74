import type { ReactNode } from 'react';

/** A page's `h1`. One of over 60 characters is set smaller, or it would fill the screen. */
export function Headline({ text }: { text: string }): ReactNode {
  return (
    <h1 className={text.length > 60 ? 'long' : undefined} dir="auto">
      {text}
    </h1>
  );
}
