// The database, Auth and Storage refuse in English. In another language, their code picks the words.
import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import { hasRightToLeft } from '@joinery/shared/text/direction';

const reasons: [codes: string[], words: () => string][] = [
  [['invalid_credentials'], () => i18n.t('The email or the password is wrong.')],
  [['email_not_confirmed'], () => i18n.t('This account’s email address has not been confirmed.')],
  [['user_banned', 'user_not_found'], () => i18n.t('This account can no longer log in.')],
  [['weak_password'], () => i18n.t('That password is too weak. Choose a longer one.')],
  [
    ['over_request_rate_limit', 'over_email_send_rate_limit', '429'],
    () => i18n.t('There have been too many tries. Wait a few minutes, then try again.'),
  ],
  [
    ['bad_jwt', 'session_not_found', 'session_expired', 'PT401', 'PGRST301', 'PGRST303', '401'],
    () => i18n.t('This session has ended. Sign in again.'),
  ],
  [['42501', '403'], () => i18n.t('This account is not allowed to do that.')],
  [['23502'], () => i18n.t('A required field is empty.')],
  [['23503'], () => i18n.t('It refers to something that has been deleted, or is still in use.')],
  [['23505'], () => i18n.t('The website already has one of these, and there can be only one.')],
  [
    ['23514', '22001', '22003', '22007', '22008', '22P02', '22P05', 'validation_failed'],
    () => i18n.t('A value is too long, or is not in a form that the server accepts.'),
  ],
  [
    ['57014', '40001', '40P01', '53300', '55P03', '502', '503', '504'],
    () => i18n.t('The server is busy. Try again in a moment.'),
  ],
  [['413'], () => i18n.t('It is too large for the server.')],
  [['415'], () => i18n.t('The server does not accept this kind of file.')],
];

/** What our own SQL raises has no code of its own, and these are the ones that an owner can meet. */
const raised = [
  /*i18n*/ {
    id: 'This quotation has been sent, so it cannot be changed. Make a new revision of it.',
  },
  /*i18n*/ { id: 'The customer has accepted this quotation, so it cannot be withdrawn.' },
  /*i18n*/ { id: 'A quotation that has been sent cannot be deleted. Withdraw it instead.' },
  /*i18n*/ { id: 'It has been restored meanwhile, so it was not deleted.' },
  /*i18n*/ {
    id: 'This was changed after you saw it, so it was not approved. Discard this approval, then look at it again in Content Review.',
  },
];

/** `said` is the server's own reason. Our functions give theirs in the admin's language already. */
export function refusalWords(code: string, said: string): string {
  if (languageOf(i18n) === 'en' || hasRightToLeft(said.charAt(0))) return said;
  const [, words] = reasons.find(([codes]) => codes.includes(code)) ?? [];
  if (words) return words();
  const known = raised.find(({ id }) => id === said);
  return known
    ? i18n.t(known)
    : i18n.t('The server refused, and gave this reason: {said}', { said });
}
