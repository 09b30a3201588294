import { contentKinds, type Saved } from '@hearth/content-management-contract';
import type { Values } from '@hearth/contracts';
import {
  answer,
  Button,
  call,
  formatMoment,
  Inline,
  Muted,
  Status,
  t,
  Unseen,
  useUrlState,
} from '@hearth/web';
import { ActionButton, Facts, factsOf, PagedTable, Sheet } from '@hearth/web/records';
import { useState } from 'react';
import { urlOf, useVersions } from './items';

export interface VersionsProps {
  item: Saved;
  onRestored: (item: Saved) => void;
}

function stateOf({ version, liveVersion, nextVersion, published }: Saved) {
  if (version === nextVersion) return <Status tone="neutral">{t('Scheduled')}</Status>;
  if (version === liveVersion) return <Status tone="done">{t('Published')}</Status>;
  return published ? t('Published earlier') : t('Draft');
}

function Earlier({
  earlier,
  item,
  onRestored,
  onClose,
}: VersionsProps & { earlier: Saved; onClose: () => void }) {
  const restore = (publish: boolean) => ({
    act: () =>
      answer(
        call<Saved>('post', `${urlOf(item)}/restore`, {
          body: { version: item.version, from: earlier.version, publish },
        }),
      ),
    done: t('Version {{version}} is restored', { version: earlier.version }),
    onDone(restored: Saved) {
      onRestored(restored);
      onClose();
    },
  });
  return (
    <Sheet wide title={t('Version {{version}}', { version: earlier.version })} onClose={onClose}>
      <Facts width="100%" facts={factsOf(contentKinds[item.kind], earlier as Values)} />
      {earlier.version !== item.version && (
        <>
          <Muted>
            {t('Restoring makes a copy of this the newest version. No version is lost.')}
          </Muted>
          <Inline>
            <ActionButton variant="contained" label={t('Restore and publish')} {...restore(true)} />
            <ActionButton variant="outlined" label={t('Restore as a draft')} {...restore(false)} />
          </Inline>
        </>
      )}
    </Sheet>
  );
}

export function Versions(props: VersionsProps) {
  const [open, setOpen] = useState<Saved>();
  const versions = useVersions(props.item, useUrlState().page);
  return (
    <>
      <PagedTable
        label={t('Versions')}
        query={versions}
        empty={null}
        columns={[
          { label: t('Version'), cell: ({ version, title }) => `${version}. ${title}` },
          { label: t('Saved'), cell: ({ savedAt }) => formatMoment(savedAt) },
          { label: t('By'), cell: ({ authorName }) => authorName },
          { label: t('Status'), cell: stateOf },
        ]}
        actions={(saved) => (
          <Button onClick={() => setOpen(saved)}>
            {saved.version === props.item.version ? t('View') : t('View or restore')}
            <Unseen> {t('version {{version}}', { version: saved.version })}</Unseen>
          </Button>
        )}
      />
      {open && <Earlier {...props} earlier={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
