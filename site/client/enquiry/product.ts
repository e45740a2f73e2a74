// The product, project or post that an enquiry is about. It decides the suggested subject and the optional questions.
import { subjectFor } from '@joinery/shared/sales/enquiries/form';
import { enquiryLimits } from '@joinery/shared/sales/enquiries/limits';
import { controlNamed, type Control } from './controls.ts';
import { formWords } from './words.ts';

/** The subject names the product by its label in the list, which is in the page's language. */
function suggestedSubject(product: string | null): string {
  const options = [...document.querySelectorAll<HTMLOptionElement>('#product option')];
  const shown = options.find(({ value }) => value === product)?.textContent;
  // A project's title can be too long for a subject.
  return subjectFor(product && (shown ?? product).slice(0, enquiryLimits.product), formWords());
}

/** Keeps a subject that the visitor wrote. A suggested one is updated for the new product. */
function subjectAfter(
  subject: string | null,
  former: string | null,
  product: string | null,
): string {
  return !subject || subject === suggestedSubject(former) ? suggestedSubject(product) : subject;
}

/** A project, post or search says more than its product does, so the subject names it first. */
function topicOf(values: URLSearchParams): string | null {
  return values.get('about') || values.get('product');
}

/**
 * Applies the link's query. A link from a page that is about nothing, such as Privacy, leaves a
 * half-written quote request as it was.
 */
export function followLink(values: URLSearchParams): void {
  const query = new URLSearchParams(location.search);
  const [from, linked, former] = [query.get('from'), topicOf(query), topicOf(values)];
  if (!from && !linked) return;
  values.set('subject', subjectAfter(values.get('subject'), former, linked || former));
  if (linked) for (const name of ['product', 'about']) values.set(name, query.get(name) ?? '');
  if (linked || !values.get('source_page')) values.set('source_page', from ?? '');
}

/** Adds the product to the list if it is missing, as when an old link names a renamed product. */
export function offerProduct(form: HTMLFormElement, product: string | null): void {
  const select = form.querySelector<HTMLSelectElement>('#product');
  if (product && select && ![...select.options].some(({ value }) => value === product))
    select.add(new Option(product, product));
}

/**
 * Shows what the enquiry is about, and the questions that go with it. Only the questions in view are
 * sent. With no product, those that were answered stay in view.
 */
export function showTopic(form: HTMLFormElement): void {
  const chosen = form.querySelector<HTMLOptionElement>('#product option:checked');
  if (!chosen) return;
  const trade = chosen.dataset['trade'] ?? '';
  for (const control of form.querySelectorAll<Control>('[data-trades] [name]')) {
    const field = control.parentElement;
    const isAsked = chosen.value ? field?.matches(`[data-trades~="${trade}"]`) : control.value;
    control.disabled = !field?.classList.toggle('asked', Boolean(isAsked));
  }
  form.querySelector('fieldset')?.classList.toggle('asked', !!form.querySelector('.field.asked'));
  form.dataset['product'] = chosen.value;

  const about = controlNamed(form, 'about')?.value ?? '';
  form.querySelector('.asked-about bdi')?.replaceChildren(about);
  form.querySelector('.asked-about')?.classList.toggle('asked', about !== '');
}

export function followProduct(form: HTMLFormElement): void {
  const [product, subject, page, about] = ['product', 'subject', 'source_page', 'about'].map(
    (name) => controlNamed(form, name),
  );
  if (!product || !subject || !page || !about) return;
  const change = (keptAbout: string): void => {
    const former = about.value || (form.dataset['product'] ?? null);
    subject.value = subjectAfter(subject.value, former, keptAbout || product.value);
    about.value = keptAbout;
    // The page that the visitor came from no longer applies, unless they still ask about it.
    if (!keptAbout) page.value = '';
    showTopic(form);
  };
  product.addEventListener('change', () => change(about.value));
  form.querySelector('.asked-about button')?.addEventListener('click', () => {
    change('');
    subject.dispatchEvent(new Event('input', { bubbles: true }));
    product.focus();
  });
}
