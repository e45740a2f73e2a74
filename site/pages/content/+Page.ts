export { SiteDocument as Page } from '../../views/site-document.tsx';
