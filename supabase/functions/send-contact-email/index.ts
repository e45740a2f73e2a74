import { serve } from '../runtime/serve.ts';
import { sendContactEmail } from './handler.ts';

serve(sendContactEmail);
