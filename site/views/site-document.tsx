import type { Page, PageInSite } from '@joinery/shared/pages/site';
import type { ReactNode } from 'react';
import { ActionBar } from './layout/action-bar.tsx';
import { DocumentHead } from './layout/document-head.tsx';
import { Drawer } from './layout/drawer.tsx';
import { Footer } from './layout/footer.tsx';
import { Header } from './layout/header.tsx';
import { Home } from './pages/home.tsx';
import { NotFound } from './pages/not-found.tsx';
import { Product } from './pages/product.tsx';
import { Products } from './pages/products.tsx';

function mainOf(page: Page): ReactNode {
  switch (page.kind) {
    case 'home':
      return <Home page={page} />;
    case 'products':
      return <Products page={page} />;
    case 'product':
      return <Product page={page} />;
    case 'not-found':
      return <NotFound page={page} />;
  }
}

export function SiteDocument({ page, chrome }: PageInSite): ReactNode {
  return (
    <html lang="en">
      <DocumentHead head={page.head} siteName={chrome.company.name} />
      <body>
        <Header chrome={chrome} page={page} />
        <Drawer chrome={chrome} path={page.path} />
        <main id="main">{mainOf(page)}</main>
        <Footer chrome={chrome} />
        <ActionBar enquire={page.enquire} />
      </body>
    </html>
  );
}
