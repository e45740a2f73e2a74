import type { SearchPage } from '@joinery/shared/site/search/page';
import type { ReactNode } from 'react';

export function Search({ page }: { page: SearchPage }): ReactNode {
  return <h1>{page.head.title}</h1>;
}
