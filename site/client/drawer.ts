export function enhanceDrawer(): void {
  const drawer = document.querySelector<HTMLDialogElement>('#drawer');
  if (!drawer) return;

  // Open the drawer as a modal dialog, which traps the focus. A popover does not.
  for (const button of document.querySelectorAll('[popovertarget="drawer"]')) {
    button.addEventListener('click', (event) => {
      // If it was opened as a popover before this script ran, let the browser close it.
      if (drawer.offsetWidth > 0 && !drawer.open) return;
      event.preventDefault();
      if (drawer.open) drawer.close();
      else drawer.showModal();
    });
  }

  // Following a link closes it too, or Back would restore the page with the drawer open.
  drawer.addEventListener('click', ({ target }) => {
    const isLink = target instanceof Element && target.closest('a') !== null;
    if (isLink) for (const group of drawer.querySelectorAll('details')) group.open = false;
    if (isLink || target === drawer) drawer.close();
  });
}
