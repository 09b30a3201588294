import { onDemand } from '../ui/on-demand';

export const ImportFile = onDemand(async () => (await import('./ImportFile')).ImportFile);
