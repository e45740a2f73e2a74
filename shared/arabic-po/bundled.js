export { default } from '../src/i18n/ar.po?raw';
