/**
 * Search engines still list a page builder's `?elementor_library` addresses. A static host cannot
 * match a query, so this script marks them `noindex`.
 */
export function hideLegacyQueries(): void {
  if (!location.search.includes('elementor_library')) return;
  document.head.append(
    Object.assign(document.createElement('meta'), { name: 'robots', content: 'noindex' }),
  );
}
