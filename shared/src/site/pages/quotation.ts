// The page on which a customer reads a quotation. It is published empty, and its script asks for one.
import type { Href } from '../../html/safe-href.ts';
import { addressKey, partsOf } from '../../routes/address.ts';
import { englishPath } from '../../routes/in-language.ts';
import { movedQuotationPage, paths } from '../../routes/paths.ts';
import type { SiteContext } from './context.ts';
import { pageFrame, type PageFrame, type Route } from './page.ts';

export interface QuotationPage extends PageFrame {
  kind: 'quotation';
  apiUrl: string;
  /** Where a visitor with no token is sent, if the owner had a page or a redirect at this address. */
  onward: Href | undefined;
}

function onwardOf({ content, href, pageAt }: SiteContext): Href | undefined {
  if (content.pages.some(({ page_name }) => `/${page_name}` === paths.quotation))
    return href(movedQuotationPage);
  const redirect = content.redirects.find((row) => addressKey(row.from_path) === paths.quotation);
  const to = redirect && href(redirect.to_path);
  const leadsBack = to && pageAt(englishPath(partsOf(to).path)) === paths.quotation;
  return leadsBack ? undefined : to;
}

export function quotationRoute(context: SiteContext): Route<QuotationPage> {
  const { i18n, company, apiUrl } = context;
  const path = paths.quotation;
  return {
    path,
    build: () => ({
      // A chat app shows these words under the link.
      ...pageFrame(context, {
        path,
        name: i18n.t('Quotation'),
        description: i18n.t('Read, print and answer your quotation from {company}.', {
          company: company.name,
        }),
        trail: [],
        isHidden: true,
      }),
      kind: 'quotation',
      apiUrl,
      onward: onwardOf(context),
    }),
  };
}
