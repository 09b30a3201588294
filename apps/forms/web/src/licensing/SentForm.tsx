import type { FormRecord } from '@hearth/forms-contract';
import { Loaded, pathQuery, useHomeId, useQuery } from '@hearth/web';
import { OwnDocument } from '../custom-forms/OwnDocument';
import { formsPath } from '../lists/forms-path';

export function SentForm({ id }: { id: string }) {
  const path = formsPath(useHomeId(), 'custom-forms', id);
  return (
    <Loaded query={useQuery(pathQuery<FormRecord>(path))}>
      {({ completed }) =>
        completed && <OwnDocument completed={completed} pictures={`${path}/pictures`} />
      }
    </Loaded>
  );
}
