import { withArabicLinks } from '@joinery/shared/html/edition-links';
import { servedPath, type PageInSite } from '@joinery/shared/site/pages/site';
import { errorMessage } from '@joinery/shared/text/error-message';
import { reasonFor } from '@joinery/shared/text/reasons';
import { renderPage } from 'vike/server';

const fontsOf = { en: /fraunces|instrument-sans/, ar: /markazi-text|readex-pro|instrument-sans/ };
const fontPreload = /<link rel="preload" [^>]*as="font"[^>]*>/g;

export async function renderHtml(model: PageInSite): Promise<string> {
  const path = servedPath(model);
  const { httpResponse, errorWhileRendering } = await renderPage({ urlOriginal: path, model });
  if (errorWhileRendering || httpResponse.statusCode !== 200) {
    throw new Error(reasonFor('pageUnrendered', { path, said: errorMessage(errorWhileRendering) }));
  }
  const { language } = model.chrome;
  // Vike preloads both languages' fonts. Its `injectFilter` would print a warning at each build.
  const html = httpResponse.body.replace(fontPreload, (link) =>
    fontsOf[language].test(link) ? link : '',
  );
  return language === 'ar' ? withArabicLinks(html) : html;
}
