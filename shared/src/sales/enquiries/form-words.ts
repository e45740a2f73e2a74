// The messages of the enquiry form's script. They keep placeholders such as `{name}` for `fillIn`.
import type { Translator } from '../../i18n/i18n.ts';
import { outcomesIn } from './outcomes.ts';

// oxlint-disable-next-line typescript/explicit-function-return-type -- `FormWords` is read from it
export function formWordsIn(i18n: Translator) {
  return {
    subject: i18n.t('Quote request'),
    subjectWithProduct: i18n.t('Quote request: {product}', { product: '{product}' }),
    required: i18n.t('{label} is required.', { label: '{label}' }),
    shrinking: i18n.t('Photos that do not fit are made smaller for you.'),
    remove: i18n.t('Remove'),
    removeFile: i18n.t('Remove {name}', { name: '{name}' }),
    attachAgain: i18n.t('Please attach again: {names}', { names: '{names}' }),
    tooManyFiles: i18n.t('Please attach at most 3 files, not {count}.', { count: '{count}' }),
    tooLarge: i18n.t('The files come to more than 10 MB. Please attach fewer or smaller ones.'),
    sending: i18n.t('Sending...'),
    stillHere: i18n.t('Not sent yet. What you typed is still here.'),
    thanks: i18n.t('Thank you.'),
    reference: i18n.t('Your reference is {reference}.', { reference: '{reference}' }),
    outcomes: outcomesIn(i18n),
  };
}

export type FormWords = ReturnType<typeof formWordsIn>;
