import { collection } from '../../editor/collection.tsx';

export const Projects = collection('projects');
