/** Search engines still hold addresses from a page builder. A static host cannot match a query. */
export function hideLegacyQueries(): void {
  if (!location.search.includes('elementor_library')) return;
  document.head.append(
    Object.assign(document.createElement('meta'), { name: 'robots', content: 'noindex' }),
  );
}
