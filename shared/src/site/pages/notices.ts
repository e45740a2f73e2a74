// Pages that only say what went wrong, or how sending an enquiry ended.
import type { Link } from '../../html/safe-href.ts';
import type { I18n } from '../../i18n/i18n.ts';
import { paths, postPath, productPath, projectPath, type Path } from '../../routes/paths.ts';
import { isSuccess, outcomePath, outcomesIn } from '../../sales/enquiries/outcomes.ts';
import type { SiteContext } from './context.ts';
import { pageFrame, whatsAppFrom, type PageFrame, type Route } from './page.ts';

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

function homeLink(i18n: I18n): Link {
  return { label: i18n.t('Go Home'), href: paths.home };
}

// A host answers a missing address with the nearest `404.html` above it.
function errorNotices({ i18n, portfolio }: SiteContext): Notice[] {
  const hasProjects = portfolio.projects.length > 0;
  const goHome = homeLink(i18n);
  return [
    {
      path: paths.notFound,
      title: i18n.t('Page Not Found'),
      text: i18n.t(
        "Sorry, we couldn't find the page you're looking for. It may have been moved or deleted.",
      ),
      home: goHome,
      back: paths.home,
    },
    {
      path: productPath('404'),
      title: i18n.t('Product Not Found'),
      text: i18n.t(
        "Sorry, we couldn't find the product you're looking for. It may have been moved or deleted.",
      ),
      home: goHome,
      back: paths.products,
    },
    {
      path: projectPath('404'),
      title: i18n.t('Project Not Found'),
      text: i18n.t(
        'There is no project at this address. It may have been removed, or not be published yet.',
      ),
      home: goHome,
      back: hasProjects ? paths.projects : paths.home,
    },
    {
      path: postPath('404'),
      title: i18n.t('Blog Post Not Found'),
      text: i18n.t('There is no post at this address. Possible reasons:'),
      reasons: [
        i18n.t('The address was mistyped or cut short'),
        i18n.t('The post has been removed'),
        i18n.t('It has not been published yet'),
      ],
      home: { ...goHome, label: i18n.t('Return to Home') },
    },
    {
      path: paths.error,
      title: i18n.t('Error Loading Page'),
      text: i18n.t('Please try refreshing the page'),
      home: goHome,
    },
  ];
}

function outcomeNotices(context: SiteContext): Notice[] {
  const { i18n } = context;
  const { phone, email } = context.company;
  const referenceNote = i18n.t('Your reference is in this page’s address, and starts with “Q-”.');
  const backNote = i18n.t('Your browser’s Back button returns to what you typed.');
  const otherWays = [
    { label: i18n.t('Call {phone}', { phone: phone?.label }), href: phone?.href },
    {
      label: i18n.t('WhatsApp'),
      href: whatsAppFrom(context, paths.contact, i18n.t('Write to Us')),
    },
    { label: i18n.t('Email'), href: email?.href },
  ].flatMap(({ label, href }) => (href ? { label, href } : []));
  return Object.entries(outcomesIn(i18n)).map(([outcome, words]) => ({
    path: outcomePath(outcome),
    title: i18n.t('Write to Us'),
    text: i18n.t('To ask a question or request a quote, please use the contact form.'),
    home: { label: i18n.t('Open the Contact Form'), href: paths.contact },
    outcome: isSuccess(outcome)
      ? { ...words, notes: [referenceNote], links: [homeLink(i18n)] }
      : {
          ...words,
          notes: outcome === 'files-not-saved' ? [referenceNote, backNote] : [backNote],
          links: otherWays,
        },
  }));
}

export function noticeRoutes(context: SiteContext): Route<NoticePage>[] {
  return [...errorNotices(context), ...outcomeNotices(context)].map((notice) => {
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
