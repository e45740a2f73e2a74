// The three screens load as one file, so that the admin's first screen lists their imports only once.
export { QuotationDefaults } from './defaults.tsx';
export { Quotations } from './quotations.tsx';
export { SavedItems } from './saved-items.tsx';
