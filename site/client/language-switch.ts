/** The other language's page gets this one's query and anchor: a search, a product or an outcome. */
export function enhanceLanguageSwitch(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.language-switch'))
    link.addEventListener('click', () =>
      Object.assign(link, { search: location.search, hash: location.hash }),
    );
}
