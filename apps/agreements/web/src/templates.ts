import type { agreementRoutes } from '@hearth/agreements-contract';
import type { Screens } from '@hearth/web';
import { Templates } from './templates/Templates';

export default {
  templates: Templates,
} satisfies Screens<typeof agreementRoutes.bundles.templates>;
