import '../styles/site.css';
import { renderToStaticMarkup } from 'react-dom/server';
import { dangerouslySkipEscape, escapeInject } from 'vike/server';
import type { PageContextServer } from 'vike/types';

export function onRenderHtml({ Page, model }: PageContextServer): ReturnType<typeof escapeInject> {
  const markup = renderToStaticMarkup(<Page {...model} />);
  return escapeInject`<!doctype html>${dangerouslySkipEscape(markup)}`;
}
