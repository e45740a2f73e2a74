import { collection } from '../../editor/collection.tsx';

export const SpecialHours = collection('special_hours');
