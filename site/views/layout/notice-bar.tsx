import type { Chrome } from '@joinery/shared/site/pages/chrome';
import type { ReactNode } from 'react';

export function NoticeBar(_props: { chrome: Chrome }): ReactNode {
  return null;
}
