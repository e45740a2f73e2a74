import { collection } from '../../editor/collection.tsx';

export const Testimonials = collection('testimonials');
