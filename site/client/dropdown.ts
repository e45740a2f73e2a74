const openDelay = 200;
const closeDelay = 150;
/** If the pointer returns within this time of leaving, the menu reopens without delay. */
const skipDelay = 300;

function enhanceDropdown(dropdown: HTMLElement): void {
  const button = dropdown.querySelector('button');
  if (!button) return;
  const links = [...dropdown.querySelectorAll('a')];
  let timer: number | undefined;
  let closedAt = -Infinity;
  let isHovered = false;

  const isOpen = (): boolean => button.ariaExpanded === 'true';
  const setOpen = (open: boolean): void => {
    clearTimeout(timer);
    if (isOpen() && !open) closedAt = performance.now();
    button.ariaExpanded = String(open);
  };

  function onHover({ pointerType, type }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    isHovered = type === 'pointerenter';
    const wait = performance.now() - closedAt < skipDelay ? 0 : openDelay;
    clearTimeout(timer);
    timer = window.setTimeout(setOpen, isHovered ? wait : closeDelay, isHovered);
  }
  dropdown.addEventListener('pointerenter', onHover);
  dropdown.addEventListener('pointerleave', onHover);

  // Hovering has often opened the menu before the click comes, and that click must not close it.
  button.addEventListener('click', ({ detail }) => setOpen((isHovered && detail > 0) || !isOpen()));

  dropdown.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    setOpen(true);
    const current = links.findIndex((link) => link === document.activeElement);
    const next = event.key === 'ArrowDown' ? current + 1 : Math.max(current, 0) - 1;
    links.at(next % links.length)?.focus();
  });
  dropdown.addEventListener('focusout', ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !dropdown.contains(relatedTarget)) setOpen(false);
  });
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || !isOpen()) return;
    if (dropdown.contains(document.activeElement)) button.focus();
    setOpen(false);
  });
  addEventListener('click', (event) => {
    if (!event.composedPath().includes(button)) setOpen(false);
  });
  dropdown.classList.add('scripted');
}

export function enhanceDropdowns(): void {
  for (const dropdown of document.querySelectorAll<HTMLElement>('.dropdown'))
    enhanceDropdown(dropdown);
}
