import type { SiteContext } from './context.ts';
import type { PageFrame, Route } from './page.ts';

export interface ProjectsPage extends PageFrame {
  kind: 'projects';
}

export interface ProjectPage extends PageFrame {
  kind: 'project';
}

export function projectRoutes(_context: SiteContext): Route<ProjectsPage | ProjectPage>[] {
  return [];
}
