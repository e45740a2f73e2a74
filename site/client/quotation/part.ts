/** An element that the published page is known to have. */
export function part(parent: ParentNode, selector: string): HTMLElement {
  const element = parent.querySelector<HTMLElement>(selector);
  if (!element) throw new TypeError(`The page has no ${selector}`);
  return element;
}
