import type { SafeHtml } from '@joinery/shared/html/safe-html';
import type { ReactNode } from 'react';

/** Stored rich text. `empty` is shown when there is none. */
export function Prose({ html, empty }: { html: SafeHtml | undefined; empty?: string }): ReactNode {
  if (html === undefined) return empty && <p className="empty">{empty}</p>;
  return <div className="prose" dir="auto" dangerouslySetInnerHTML={{ __html: html }} />;
}
