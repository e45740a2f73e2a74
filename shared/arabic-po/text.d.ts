/** The text of `src/i18n/ar.po`. */
declare const text: string;
export default text;
