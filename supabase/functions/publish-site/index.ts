import { serve } from '../runtime/serve.ts';
import { publishSite } from './handler.ts';

serve(publishSite);
