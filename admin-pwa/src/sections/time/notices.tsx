import { collection } from '../../editor/collection.tsx';

export const Notices = collection('notices');
