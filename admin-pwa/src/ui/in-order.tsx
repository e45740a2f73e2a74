import { figuresIn, hasRightToLeft } from '@joinery/shared/text/direction';
import { Fragment, type ReactNode } from 'react';

/** Plain text in which a phone number or a size keeps its order among Arabic words. */
export function InOrder({ text }: { text: string | null | undefined }): ReactNode {
  if (!text || !hasRightToLeft(text)) return text;
  const figures = figuresIn(text);
  return (
    <>
      {figures.map(([start, end], place) => (
        <Fragment key={start}>
          {text.slice(figures[place - 1]?.[1] ?? 0, start)}
          <bdo dir="ltr">{text.slice(start, end)}</bdo>
        </Fragment>
      ))}
      {text.slice(figures.at(-1)?.[1] ?? 0)}
    </>
  );
}
