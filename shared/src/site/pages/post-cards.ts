// A post in brief, as the blog's list, the home page and the feed show it.
import { byIdentity } from '../../content/by-identity.ts';
import { byNewestPost } from '../../content/order.ts';
import type { Row } from '../../content/rows.ts';
import { plainText } from '../../html/safe-html.ts';
import { postPath } from '../../routes/paths.ts';
import { firstText, shorten } from '../../text/stored-text.ts';
import { remembered } from '../remembered.ts';
import type { SiteContext } from './context.ts';
import type { PostCard } from './home-cards.ts';

export type Post = Row<'blogs'>;

const summaryLimit = 160;

export const newestPosts = remembered(({ content }: SiteContext): Post[] =>
  content.blogs.toSorted(byNewestPost),
);

export const summaryOf = byIdentity((post: Post): string | undefined => {
  const summary = firstText(post.excerpt) ?? plainText(firstText(post.content, post.body_content));
  return summary === '' ? undefined : shorten(summary, summaryLimit);
});

/** With no featured picture, the secondary one takes its place. */
export function picturesOf(post: Post): [url: string, alt: string][] {
  const both = [
    [firstText(post.featured_image_url), firstText(post.alt_text)],
    [firstText(post.image_url), firstText(post.image_alt, post.alt_text)],
  ];
  return both.flatMap(([url, alt = post.title]) => (url === undefined ? [] : [[url, alt]]));
}

export const postCard = remembered(
  (context: SiteContext, post: Post): PostCard => {
    const [first] = picturesOf(post);
    return {
      label: post.title,
      href: postPath(post.slug),
      text: summaryOf(post),
      date: firstText(post.date),
      picture: first && context.picture(...first),
    };
  },
  ({ id }) => id,
);
