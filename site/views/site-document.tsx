import type { Accent } from '@joinery/shared/site/company/accent';
import type { Page, PageInSite } from '@joinery/shared/site/pages/site';
import { I18nProvider } from '@lingui/react';
import type { CSSProperties, ReactNode } from 'react';
import { ActionBar } from './layout/action-bar.tsx';
import { DocumentHead } from './layout/document-head.tsx';
import { Drawer } from './layout/drawer.tsx';
import { Footer } from './layout/footer.tsx';
import { Header } from './layout/header.tsx';
import { NoticeBar } from './layout/notice-bar.tsx';
import { About } from './pages/about.tsx';
import { Blog } from './pages/blog.tsx';
import { Contact } from './pages/contact.tsx';
import { Home } from './pages/home.tsx';
import { Maintenance } from './pages/maintenance.tsx';
import { Notice } from './pages/notice.tsx';
import { Post } from './pages/post.tsx';
import { Product } from './pages/product.tsx';
import { Products } from './pages/products.tsx';
import { Project } from './pages/project.tsx';
import { Projects } from './pages/projects.tsx';
import { Search } from './pages/search.tsx';
import { Service } from './pages/service.tsx';
import { Text } from './pages/text.tsx';
import { Trade } from './pages/trade.tsx';

function mainOf(page: Page): ReactNode {
  switch (page.kind) {
    case 'about':
      return <About page={page} />;
    case 'blog':
      return <Blog page={page} />;
    case 'contact':
      return <Contact page={page} />;
    case 'home':
      return <Home page={page} />;
    case 'text':
      return <Text page={page} />;
    case 'maintenance':
      return <Maintenance page={page} />;
    case 'notice':
      return <Notice page={page} />;
    case 'post':
      return <Post page={page} />;
    case 'product':
      return <Product page={page} />;
    case 'products':
      return <Products page={page} />;
    case 'project':
      return <Project page={page} />;
    case 'projects':
      return <Projects page={page} />;
    case 'quotation':
      // It is published as a document of its own, with no header or footer.
      return null;
    case 'search':
      return <Search page={page} />;
    case 'service':
      return <Service page={page} />;
    case 'trade':
      return <Trade page={page} />;
  }
}

export function accentStyle({
  main,
  hover,
  light,
}: Accent): CSSProperties & Record<`--${string}`, string> {
  return { '--timber': main, '--timber-deep': hover, '--timber-light': light };
}

export function SiteDocument({ page, chrome }: PageInSite): ReactNode {
  const { language } = chrome;
  const { accent, icon } = chrome.brand;
  return (
    <I18nProvider i18n={chrome.i18n}>
      <html
        lang={language}
        dir={language === 'ar' ? 'rtl' : undefined}
        style={accent && accentStyle(accent)}
      >
        <DocumentHead page={page} language={language} siteName={chrome.company.name} icon={icon} />
        <body>
          <NoticeBar chrome={chrome} />
          <Header chrome={chrome} page={page} />
          <Drawer chrome={chrome} path={page.path} />
          <main id="main">{mainOf(page)}</main>
          <Footer chrome={chrome} />
          <ActionBar enquire={page.enquire} />
          <div className="toasts" role="status" />
        </body>
      </html>
    </I18nProvider>
  );
}
