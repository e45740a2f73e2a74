import { paths, productPrefix, type Path } from '../routes/paths.ts';
import type { SiteContext } from './context.ts';
import { pageFrame, type PageFrame, type Route } from './page.ts';

export interface NotFoundPage extends PageFrame {
  kind: 'not-found';
  subject: 'page' | 'product' | 'post';
}

/** A host answers a missing address with the nearest `404.html` above it. */
const variants: { path: Path; subject: NotFoundPage['subject']; name: string }[] = [
  { path: paths.notFound, subject: 'page', name: 'Page Not Found' },
  { path: `${productPrefix}404`, subject: 'product', name: 'Product Not Found' },
];

export function notFoundRoutes(context: SiteContext): Route<NotFoundPage>[] {
  const description = 'There is no page at this address. It may have been moved or deleted.';
  return variants.map(({ path, subject, name }) => ({
    path,
    build: () => ({
      ...pageFrame(context, { path, name, description, trail: [], isHidden: true }),
      kind: 'not-found',
      subject,
    }),
  }));
}
