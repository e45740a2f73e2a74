// The blog as an Atom feed (RFC 4287).
import { arabicHref } from '../html/edition-links.ts';
import { escapeMarkup } from '../html/escape.ts';
import { safeHref } from '../html/safe-href.ts';
import { safeHtml } from '../html/safe-html.ts';
import { typeset } from '../html/typeset.ts';
import type { PictureFile } from '../photos/picture.ts';
import { inLanguage } from '../routes/in-language.ts';
import { feedPath, paths, postPath } from '../routes/paths.ts';
import { timeOf } from '../text/dates.ts';
import { firstText } from '../text/stored-text.ts';
import type { SiteContext } from './pages/context.ts';
import type { SiteFile } from './pages/page.ts';
import { newestPosts, picturesOf, summaryOf, type Post } from './pages/post-cards.ts';
import { remembered } from './remembered.ts';

const entryLimit = 20;

/** XML cannot hold these even as references: most control characters, and half a surrogate pair. */
const notXml = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

type Attributes = Record<string, string>;

function element(name: string, markup: string, attributes: Attributes = {}): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escapeMarkup(value)}"`,
  );
  return `<${name}${pairs.join('')}${markup === '' ? '/>' : `>${markup}</${name}>`}`;
}

function textElement(name: string, text: string | undefined, attributes?: Attributes): string {
  return text === undefined ? '' : element(name, escapeMarkup(text), attributes);
}

function link(rel: string, type: string, href: string): string {
  return element('link', '', { rel, type, href });
}

function author(name: string | undefined): string {
  return name === undefined ? '' : element('author', textElement('name', name));
}

function block(children: string[]): string {
  return `\n${children.filter(Boolean).join('\n')}\n`;
}

function stamp(time: number): string {
  return new Date(time).toISOString();
}

/** Noon in Bahrain is the post's own day for nearly every reader. One with no date has its row's. */
function timesOf(context: SiteContext, post: Post): { published: number; updated: number } {
  const published = timeOf(`${post.date}T12:00:00+03:00`) ?? timeOf(post.created_at) ?? 0;
  return { published, updated: timeOf(context.changedAt([`blogs/${post.id}`]) ?? '') ?? published };
}

/** The post as its page shows it. A reader shows it on another site, so every address is whole. */
function contentOf(context: SiteContext, post: Post, address: string): string | undefined {
  const whole = (href: string): string => new URL(href, address).href;
  function findPicture(url: string): PictureFile | undefined {
    const file = context.pictures.find(url);
    return file && { ...file, src: whole(file.src) };
  }
  const hrefOf: typeof safeHref = (stored) => {
    const href = context.href(stored);
    return href && safeHref(whole(context.language === 'ar' ? arabicHref(href) : href));
  };
  const [first, second] = picturesOf(post).map(([src, alt]) => element('img', '', { src, alt }));
  const texts = new Set([firstText(post.content), firstText(post.body_content)]);
  const html = [first, ...texts, second].map((part) => safeHtml(part, findPicture, hrefOf) ?? '');
  return html.some(Boolean) ? typeset(element('div', html.join(''), { dir: 'auto' })) : undefined;
}

const entry = remembered(
  (context: SiteContext, post: Post): string => {
    const address = context.urlOf(postPath(post.slug));
    const { published, updated } = timesOf(context, post);
    return element(
      'entry',
      block([
        // The row's id outlasts a new title, a new slug and a new domain.
        textElement('id', `urn:uuid:${post.id}`),
        textElement('title', post.title.trim()),
        link('alternate', 'text/html', address),
        textElement('published', stamp(published)),
        textElement('updated', stamp(updated)),
        author(firstText(post.author)),
        textElement('summary', summaryOf(post)),
        textElement('content', contentOf(context, post, address), { type: 'html' }),
      ]),
    );
  },
  ({ id }) => id,
);

const latestPosts = remembered((context: SiteContext) => newestPosts(context).slice(0, entryLimit));

export const feedFiles = remembered((context: SiteContext): SiteFile[] => {
  const { urlOf, company, language } = context;
  const posts = latestPosts(context);
  // The clock is never read, so the same content always gives the same file.
  const updated = Math.max(0, ...posts.map((post) => timesOf(context, post).updated));
  const feed = element(
    'feed',
    block([
      textElement('id', urlOf(feedPath)),
      textElement('title', company.name),
      link('self', 'application/atom+xml', urlOf(feedPath)),
      link('alternate', 'text/html', urlOf(paths.blog)),
      textElement('updated', stamp(updated)),
      author(company.name),
      ...posts.map((post) => entry(context, post)),
    ]),
    { xmlns: 'http://www.w3.org/2005/Atom', 'xml:lang': language },
  );
  // oxlint-disable-next-line lingui/no-unlocalized-strings -- markup
  const text = `<?xml version="1.0" encoding="UTF-8"?>\n${feed}\n`;
  return [{ path: inLanguage(feedPath, language), text: text.replace(notXml, '') }];
});
