import { paths } from '../../routes/paths.ts';
import type { SiteContext } from '../pages/context.ts';
import { pageFrame, type PageFrame, type Route } from '../pages/page.ts';
import { textRoutes, type TextPage } from '../pages/text-pages.ts';
import { indexFolder } from './format.ts';

export interface SearchPage extends PageFrame {
  kind: 'search';
  indexFolder: string;
  /** A page that the owner added at this address. It is shown whole, under the search box. */
  added: TextPage | undefined;
}

export function searchRoutes(context: SiteContext): Route<SearchPage>[] {
  const { i18n, company } = context;
  const path = paths.search;
  const owners = textRoutes(context).find((route) => route.path === path);
  function build(): SearchPage {
    const added = owners?.build();
    const frame =
      added ??
      pageFrame(context, {
        path,
        name: i18n.t('Search'),
        description: i18n.t('Search the products, services, projects and posts of {company}.', {
          company: company.name,
        }),
        trail: [],
        isHidden: true,
      });
    return { ...frame, kind: 'search', indexFolder: indexFolder(context.language), added };
  }
  return [{ ...owners, path, build }];
}
