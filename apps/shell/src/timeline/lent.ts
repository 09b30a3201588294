import type { timeline } from '@hearth/gateway-contract';
import type { Lent } from '@hearth/web';
import { Timeline } from './Timeline';

export default { timeline: Timeline satisfies Lent<typeof timeline> };
