// Writing a visit or a note. All that it needs loads with it, so that a signal lost later costs nothing.
import type { formRoutes } from '@hearth/forms-contract';
import type { Screens } from '@hearth/web';
import { AddNote, RecordVisit } from './visits/Writing';

export default { recordVisit: RecordVisit, addNote: AddNote } satisfies Screens<
  typeof formRoutes.bundles.visiting
>;
