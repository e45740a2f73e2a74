const solidAfterPixels = 50;

export function enhanceHeader(): void {
  const header = document.querySelector('.site-header');
  const update = (): void => void header?.classList.toggle('solid', scrollY > solidAfterPixels);
  addEventListener('scroll', update, { passive: true });
  update();
}
