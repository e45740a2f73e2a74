import '../styles/site.css';
import { typeset } from '@joinery/shared/html/typeset';
import { renderToStaticMarkup } from 'react-dom/server';
import { dangerouslySkipEscape, escapeInject } from 'vike/server';
import type { InjectFilterEntry, PageContextServer } from 'vike/types';

interface Rendered {
  documentHtml: ReturnType<typeof escapeInject>;
  injectFilter: (assets: InjectFilterEntry[]) => void;
}

/** Vike would preload every font in the stylesheet. These are the ones that each language uses. */
const fonts = { en: /fraunces|instrument-sans/, ar: /markazi-text|readex-pro|instrument-sans/ };
const latinText = /instrument-sans/;

export function onRenderHtml({ Page, model }: PageContextServer): Rendered {
  const page = typeset(renderToStaticMarkup(<Page {...model} />));
  // Vike treats some words that start with `__VITE_` as its placeholders, and throws on a repeat.
  const markup = page.replaceAll('__VITE_', '__VITE&#95;');
  return {
    documentHtml: escapeInject`<!doctype html>${dangerouslySkipEscape(markup)}`,
    injectFilter(assets) {
      for (const asset of assets)
        if (asset.assetType === 'font' && !fonts[model.chrome.language].test(asset.src))
          asset.inject = false;
      // A font that comes late is not used, and an Arabic page can best do without its Latin one.
      assets.sort((a, b) => Number(latinText.test(a.src)) - Number(latinText.test(b.src)));
    },
  };
}
