import { collection } from '../../editor/collection.tsx';

export const Downloads = collection('downloads');
