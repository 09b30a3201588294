// A home as staff first see it, which a family never loads.
import type { homeProfile } from '@hearth/provider-records-contract';
import type { Lent } from '@hearth/web';
import { HomePage } from './overview/HomePage';

export default { homeProfile: HomePage satisfies Lent<typeof homeProfile> };
