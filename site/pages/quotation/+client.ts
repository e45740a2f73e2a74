import { followLinks } from '../../client/quotation/page.ts';

followLinks();
