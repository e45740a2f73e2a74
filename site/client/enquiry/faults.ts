// A mistake is explained beside its field, and stays there until the field is changed.
import { fillIn } from '@joinery/shared/text/fill-in';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { controlsOf, type Control } from './controls.ts';
import { formWords } from './words.ts';

export function clearFault(control: Control): void {
  document.getElementById(`${control.name}-fault`)?.replaceChildren();
  control.removeAttribute('aria-invalid');
}

export function showFault(control: Control, message: string): void {
  document.getElementById(`${control.name}-fault`)?.replaceChildren(message);
  control.setAttribute('aria-invalid', 'true');
}

/**
 * Focuses the element. Its `scroll-margin` keeps its label visible, and the text below it clear of
 * the toast.
 */
export function bringIntoView(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}

function clean(control: Control): void {
  if (control.type !== 'email' && control.type !== 'tel') return;
  control.value = withoutHidden(control.value);
}

/** Whether the form may be sent. */
export function checkFields(form: HTMLFormElement): boolean {
  const controls = controlsOf(form);
  controls.forEach(clean);
  controls.forEach(clearFault);
  const faulty = controls.filter(({ validity }) => !validity.valid);
  for (const control of faulty) {
    const { validity, labels, title } = control;
    const required = fillIn(formWords().required, { label: labels?.[0]?.textContent ?? '' });
    showFault(control, validity.valueMissing ? required : title);
  }
  if (faulty[0]) bringIntoView(faulty[0]);
  return faulty.length === 0;
}

export function watchFields(form: HTMLFormElement): void {
  form.noValidate = true;
  for (const control of controlsOf(form)) {
    // With `maxlength`, a browser silently cuts a long paste. Without it, the edge function refuses
    // the text and says why.
    control.removeAttribute('maxlength');
    control.addEventListener('input', () => clearFault(control));
    control.addEventListener('change', () => clean(control));
  }
}
