import { i18n } from '@joinery/shared/i18n/i18n';
import siteStyles from '@joinery/site/styles/site.css?inline';
import { useElementSize } from '@mantine/hooks';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { unfoldTo } from '../../editor/fields/group.tsx';
import classes from './preview.module.css';

// The site preloads its fonts, so it uses `font-display: optional`. The preview does not preload
// them, so it needs `swap`.
// oxlint-disable lingui/no-unlocalized-strings -- CSS, and the markup of a page with nothing on it
const styles = `${siteStyles.replaceAll('font-display:optional', 'font-display:swap')} a { pointer-events: none }`;
const blankPage = `<!doctype html><html lang="en"><title>Preview</title><style>${styles}</style><body>`;
// oxlint-enable lingui/no-unlocalized-strings

/** As a share of the frame's height. It clears the site's header, which stays at the top. */
const roomAboveRow = 0.3;

/**
 * Replaces only the nodes that differ, so that pictures do not blink and the scroll position stays.
 */
function update(shown: Element, wanted: Element): void {
  const [before, after] = [[...shown.childNodes], [...wanted.childNodes]];
  if (before.length !== after.length) {
    // Append them one at a time, since spreading a long list can exceed the limit on arguments.
    shown.replaceChildren();
    for (const node of after) shown.append(node);
    return;
  }
  const elements = new Map<Node, Element>([...shown.children].map((child) => [child, child]));
  for (const [index, node] of after.entries()) {
    const old = before[index];
    if (!old || old.isEqualNode(node)) continue;
    const twin = elements.get(old);
    if (twin && node instanceof Element && old.cloneNode().isEqualNode(node.cloneNode()))
      update(twin, node);
    else old.replaceWith(node);
  }
}

/** The element that a view marked as this row, if any, with the folds round it opened. */
function revealed(page: Document, rowId: string): Element | undefined {
  const marked = page.querySelector(`[data-row="${rowId}"]`);
  unfoldTo(marked);
  return marked ?? undefined;
}

interface SiteFrameProps {
  html: string;
  width: number;
  /** A row that is a small part of its page, such as a review, is scrolled to. */
  rowId: string;
}

/** Shows a page at a given width, scaled down to fit. Its scripts, links and forms are disabled. */
export function SiteFrame({ html, width, rowId }: SiteFrameProps): ReactNode {
  const { ref, width: room, height } = useElementSize();
  const [page, setPage] = useState<Document | null>(null);
  const scale = Math.min(1, room / width) || 1;
  const scrolledAt = useRef<number>(undefined);

  useEffect(() => {
    if (!page) return;
    const wanted = new DOMParser().parseFromString(html, 'text/html');
    // The root element carries the accent colour and the language.
    for (const name of ['style', 'lang', 'dir'])
      page.documentElement.setAttribute(name, wanted.documentElement.getAttribute(name) ?? '');
    update(page.body, wanted.body);
    const row = revealed(page, rowId);
    if (!row || height === 0 || scrolledAt.current === width) return;
    scrolledAt.current = width;
    // `scrollIntoView` would scroll the form around the frame too.
    const top = row.getBoundingClientRect().top - (roomAboveRow * height) / scale;
    page.defaultView?.scrollBy({ top, behavior: 'instant' });
  }, [page, html, rowId, width, height, scale]);

  function onLoad({ contentDocument }: HTMLIFrameElement): void {
    contentDocument?.addEventListener('click', (event) => {
      // A group of the menu, or a question, can still be opened.
      const isSummary = event
        .composedPath()
        .some((node) => 'localName' in node && node.localName === 'summary');
      if (!isSummary) event.preventDefault();
    });
    setPage(contentDocument);
  }

  return (
    <div ref={ref} className={classes.stage}>
      <iframe
        title={i18n.t('The page as visitors will see it')}
        sandbox="allow-same-origin"
        srcDoc={blankPage}
        style={{ width, height: height / scale, scale, left: (room - width * scale) / 2 }}
        onLoad={({ currentTarget }) => onLoad(currentTarget)}
      />
    </div>
  );
}
