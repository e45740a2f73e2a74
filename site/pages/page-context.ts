import type { PageInSite } from '@joinery/shared/site/pages/site';

declare global {
  namespace Vike {
    interface PageContext {
      /** Handed to `renderPage` by the publisher. */
      model: PageInSite;
      Page: (model: PageInSite) => React.ReactNode;
    }
  }
}
