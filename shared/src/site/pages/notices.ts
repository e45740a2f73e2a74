// Pages that only say what went wrong, or how sending an enquiry ended.
import type { Link } from '../../html/safe-href.ts';
import { paths, postPath, productPath, type Path } from '../../routes/paths.ts';
import { isSuccess, outcomePath, outcomes } from '../../sales/enquiries/outcomes.ts';
import { whatsAppHref } from '../company/phone.ts';
import type { SiteContext } from './context.ts';
import { pageFrame, type PageFrame, type Route } from './page.ts';

interface Notice {
  path: Path;
  title: string;
  text: string;
  reasons?: string[];
  home: Link;
  /** What it says instead to a visitor who has just sent the form without JavaScript. */
  outcome?: { title: string; text: string; notes: string[]; links: Link[] };
  /** Where "Go Back" leads when the browser has nowhere to go back to. */
  back?: Path;
}

export interface NoticePage extends PageFrame, Notice {
  kind: 'notice';
}

const goHome: Link = { label: 'Go Home', href: paths.home };

function notFound(thing: string): string {
  return `Sorry, we couldn't find the ${thing} you're looking for. It may have been moved or deleted.`;
}

// A host answers a missing address with the nearest `404.html` above it.
const notices: Notice[] = [
  {
    path: paths.notFound,
    title: 'Page Not Found',
    text: notFound('page'),
    home: goHome,
    back: paths.home,
  },
  {
    path: productPath('404'),
    title: 'Product Not Found',
    text: notFound('product'),
    home: goHome,
    back: paths.products,
  },
  {
    path: postPath('404'),
    title: 'Blog Post Not Found',
    text: 'There is no post at this address. Possible reasons:',
    reasons: [
      'The address was mistyped or cut short',
      'The post has been removed',
      'It has not been published yet',
    ],
    home: { ...goHome, label: 'Return to Home' },
  },
  {
    path: paths.error,
    title: 'Error Loading Page',
    text: 'Please try refreshing the page',
    home: goHome,
  },
];

const referenceNote = 'Your reference is in this page’s address, and starts with “Q-”.';
const backNote = 'Your browser’s Back button returns to what you typed.';

function outcomeNotices({ company: { phone, email, whatsAppNumber } }: SiteContext): Notice[] {
  const otherWays = [
    { label: `Call ${phone?.label}`, href: phone?.href },
    { label: 'WhatsApp', href: whatsAppHref(whatsAppNumber ?? '') },
    { label: 'Email', href: email?.href },
  ].flatMap(({ label, href }) => (href ? { label, href } : []));
  return Object.entries(outcomes).map(([outcome, words]) => ({
    path: outcomePath(outcome),
    title: 'Write to Us',
    text: 'To ask a question or request a quote, please use the contact form.',
    home: { label: 'Open the Contact Form', href: paths.contact },
    outcome: isSuccess(outcome)
      ? { ...words, notes: [referenceNote], links: [goHome] }
      : {
          ...words,
          notes: outcome === 'files-not-saved' ? [referenceNote, backNote] : [backNote],
          links: otherWays,
        },
  }));
}

export function noticeRoutes(context: SiteContext): Route<NoticePage>[] {
  return [...notices, ...outcomeNotices(context)].map((notice) => {
    const { path, title: name, text: description } = notice;
    return {
      path,
      build: () => ({
        ...pageFrame(context, { path, name, description, trail: [], isHidden: true }),
        ...notice,
        kind: 'notice',
      }),
    };
  });
}
