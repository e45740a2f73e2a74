// Makes text safe between tags or in a quoted attribute, in HTML or XML.
export { escape as escapeMarkup } from 'es-toolkit';
