import { serve } from '../runtime/serve.ts';
import { suggestContent } from './handler.ts';

serve(suggestContent);
