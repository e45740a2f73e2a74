import { escapeMarkup } from '@joinery/shared/html/escape';
import type { Language } from '@joinery/shared/i18n/i18n';
import type { Mail } from './resend.ts';

type Body = Pick<Mail, 'text' | 'html'>;

export function paragraphs(...parts: (string | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/**
 * Plain text cannot say which way it runs, and some mail programs do not guess. So the mail has HTML
 * too, and each plain paragraph starts with a right-to-left mark. A link has none, so that it stays whole.
 */
function inArabic(parts: (string | URL)[]): Body {
  // oxlint-disable lingui/no-unlocalized-strings -- markup
  const body = parts
    .map((part) => {
      const text = escapeMarkup(String(part));
      return part instanceof URL
        ? `<p dir="ltr"><a href="${text}">${text}</a></p>`
        : `<p dir="rtl">${text}</p>`;
    })
    .join('')
    .replace(/\u2066([^\u2069]*)\u2069/g, '<span dir="ltr">$1</span>');
  return {
    text: paragraphs(...parts.map((part) => (part instanceof URL ? part.href : `\u200f${part}`))),
    html: `<div lang="ar" dir="rtl" style="text-align: right">${body}</div>`,
  };
  // oxlint-enable lingui/no-unlocalized-strings
}

/** Each sentence or link is a paragraph. */
export function bodyIn(language: Language, parts: (string | URL)[]): Body {
  return language === 'ar' ? inArabic(parts) : { text: paragraphs(...parts.map(String)) };
}
