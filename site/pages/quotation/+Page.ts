import '../../styles/quotation-page.css';

export { CustomerDocument as Page } from '../../views/customer/customer-document.tsx';
