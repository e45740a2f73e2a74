import { serve } from '../runtime/serve.ts';
import { serveQuotations } from './handler.ts';

serve(serveQuotations);
