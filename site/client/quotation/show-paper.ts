// Shows a quotation, in the admin and on the customer's page. The browser makes the PDF.
import { typeset } from '@joinery/shared/html/typeset';
import type { Paper } from '@joinery/shared/sales/quotations/paper';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import paperStyles from '../../styles/quotation-paper.css?inline';
import sheetStyles from '../../styles/quotation-sheets.css?inline';
import { QuotationDocument, type Look } from '../../views/quotation/quotation-document.tsx';
import { paginate } from './paginate.ts';

export interface ShownPaper {
  /** Waits for the fonts and the logo, and then opens the browser's print dialog. */
  print: () => Promise<void>;
  remove: () => void;
}

function styleSheet(): HTMLStyleElement {
  return Object.assign(document.createElement('style'), { textContent: paperStyles + sheetStyles });
}

/** A font or a logo that cannot be loaded does not stop the printing. */
async function loaded(shown: Element): Promise<void> {
  const logo = shown.querySelector('img');
  // Laying out the text is what makes the browser ask for its fonts.
  shown.getBoundingClientRect();
  await Promise.all([document.fonts.ready, logo?.decode().catch(() => logo.remove())]);
}

/** Until it is removed, printing the page in any way gives the quotation's sheets and nothing else. */
export function showPaper(host: HTMLElement, paper: Paper, look: Look): ShownPaper {
  const style = styleSheet();
  document.head.append(style);
  const holder = document.createElement('div');
  holder.innerHTML = typeset(
    renderToStaticMarkup(createElement(QuotationDocument, { paper, ...look })),
  );
  // React puts a link before the document, to preload the logo.
  const shown = holder.querySelector('article') ?? holder;
  host.replaceChildren(shown);

  const sheets = Object.assign(document.createElement('div'), { className: 'quotation-sheets' });
  // The shadow root keeps the page's styles off the sheets, and their words out of the page's text.
  const stack = sheets.attachShadow({ mode: 'closed' });
  document.body.append(sheets);
  function layOut(): void {
    stack.replaceChildren(styleSheet());
    paginate(shown, stack);
  }
  // The browser's own Print command does not wait for the fonts.
  addEventListener('beforeprint', layOut);
  const ready = loaded(shown).then(() => {
    removeEventListener('beforeprint', layOut);
    if (sheets.isConnected) layOut();
  });

  // A browser names the PDF after the page.
  const { title } = document;
  document.title = paper.fileName;

  return {
    async print() {
      await ready;
      document.title = paper.fileName;
      window.print();
    },
    remove() {
      for (const part of [style, shown, sheets]) part.remove();
      if (document.title === paper.fileName) document.title = title;
    },
  };
}
