import { enhancePage } from '../../client/enhance-page.ts';

enhancePage();
