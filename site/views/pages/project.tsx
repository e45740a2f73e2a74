import type { ProjectPage } from '@joinery/shared/site/pages/projects';
import type { ReactNode } from 'react';

export function Project({ page }: { page: ProjectPage }): ReactNode {
  return <h1>{page.head.title}</h1>;
}
