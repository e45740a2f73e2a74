import type { ProjectsPage } from '@joinery/shared/site/pages/projects';
import type { ReactNode } from 'react';

export function Projects({ page }: { page: ProjectsPage }): ReactNode {
  return <h1>{page.head.title}</h1>;
}
