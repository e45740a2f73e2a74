export function enhanceDrawer(): void {
  const drawer = document.querySelector<HTMLDialogElement>('#drawer');
  if (!drawer) return;

  // As a modal dialog it holds the focus, which a popover does not.
  for (const button of document.querySelectorAll('[popovertarget="drawer"]')) {
    button.addEventListener('click', (event) => {
      // Opened as a popover before this script ran: the browser closes it.
      if (drawer.offsetWidth > 0 && !drawer.open) return;
      event.preventDefault();
      if (drawer.open) drawer.close();
      else drawer.showModal();
    });
  }

  // Closed on leaving too, since Back restores a page as it was left.
  drawer.addEventListener('click', ({ target }) => {
    const isLink = target instanceof Element && target.closest('a') !== null;
    if (isLink) for (const group of drawer.querySelectorAll('details')) group.open = false;
    if (isLink || target === drawer) drawer.close();
  });
}
