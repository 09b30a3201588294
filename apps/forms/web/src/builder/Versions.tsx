import { finished, isSame } from '@hearth/forms-contract';
import {
  Button,
  Empty,
  formatMoment,
  Loaded,
  t,
  Unseen,
  useList,
  useRead,
  useUrlState,
} from '@hearth/web';
import { PagedTable, Sheet } from '@hearth/web/records';
import { useState } from 'react';
import { Phone } from './Phone';
import { useBench, useTools } from './workbench';

const titleOf = (number: number) => t('Version {{number}}', { number });

interface Version {
  id: string;
  number: number;
}

function VersionSheet({
  version: { id, number },
  onClose,
}: {
  version: Version;
  onClose: () => void;
}) {
  const { design, draft } = useBench();
  const { discard } = useTools();
  const path = { id: design.id, versionId: id };
  return (
    <Sheet title={titleOf(number)} onClose={onClose}>
      <Loaded query={useRead('/api/forms/designs/{id}/versions/{versionId}', { path })}>
        {({ definition }) => (
          <>
            <Button
              variant="outlined"
              disabled={isSame(definition, finished(draft))}
              onClick={() => {
                onClose();
                discard(
                  t('The draft is now as version {{number}} was.', { number }),
                  () => definition,
                );
              }}
            >
              {t('Make this the draft')}
            </Button>
            <Phone definition={definition} />
          </>
        )}
      </Loaded>
    </Sheet>
  );
}

export function Versions() {
  const path = { id: useBench().design.id };
  const { page } = useUrlState();
  const [shown, setShown] = useState<Version>();
  return (
    <>
      <PagedTable
        query={useList('/api/forms/designs/{id}/versions', { path, query: { page } })}
        label={t('Versions')}
        columns={[
          { label: t('Version'), cell: ({ number }) => titleOf(number) },
          { label: t('Published'), cell: ({ publishedAt }) => formatMoment(publishedAt) },
          { label: t('By'), cell: ({ publishedBy }) => publishedBy },
        ]}
        actions={(version) => (
          <Button onClick={() => setShown(version)}>
            {t('View')}
            <Unseen> {titleOf(version.number)}</Unseen>
          </Button>
        )}
        empty={
          <Empty title={t('Not published')}>
            {t('Each version that you publish is kept here.')}
          </Empty>
        }
      />
      {shown && <VersionSheet version={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
