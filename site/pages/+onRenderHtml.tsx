import '../styles/site.css';
import { typeset } from '@joinery/shared/html/typeset';
import { renderToStaticMarkup } from 'react-dom/server';
import { dangerouslySkipEscape, escapeInject } from 'vike/server';
import type { PageContextServer } from 'vike/types';

export function onRenderHtml({ Page, model }: PageContextServer): ReturnType<typeof escapeInject> {
  const page = typeset(renderToStaticMarkup(<Page {...model} />));
  // Vike treats some words that start with `__VITE_` as its placeholders, and throws on a repeat.
  const markup = page.replaceAll('__VITE_', '__VITE&#95;');
  return escapeInject`<!doctype html>${dangerouslySkipEscape(markup)}`;
}
