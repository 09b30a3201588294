import type { PastImport, Section } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { answer, call } from '../api/client';
import { pathQuery } from '../api/reading';
import { formatMoment } from '../language/format';
import { t } from '../language/translate';
import { ActionButton } from '../ui/ActionButton';
import { Card, Inline } from '../ui/Card';
import { Muted } from '../ui/Muted';
import { Notice } from '../ui/Notice';
import { Part } from '../ui/Page';
import { Failure } from '../ui/states';
import { importPath } from './import-path';
import { ImportRows, ReportLink } from './ImportRows';

function whatUndoDoes({ name }: Section) {
  const rows = t(
    'The rows that it added are removed, and those that it changed get their old values back. A row that someone has edited or used since stays as it is.',
  );
  const logins = t('If it ended a home or a member, their logins will need a new invitation.');
  return name === 'providers' || name === 'household' ? `${rows} ${logins}` : rows;
}

/** What a section's last import did, and the way to take it back. */
export function LastImport({ section, onUndone }: { section: Section; onUndone: () => void }) {
  const path = importPath(section);
  const { data, error } = useQuery(pathQuery<{ last: PastImport | null }>(`${path}/last`));
  const [shown, setShown] = useState<string>();
  if (error) return <Failure error={error} />;
  if (!data?.last) return null;
  const { id: importId, fileName: name, at, by, created, updated, undone } = data.last;
  const isShown = shown === importId;
  return (
    <Card>
      <Part title={t('Last import')}>
        <div>
          <Typography sx={{ overflowWrap: 'anywhere' }}>
            {t('{{name}} added {{created}} and changed {{updated}}.', { name, created, updated })}
          </Typography>
          <Muted>
            {formatMoment(at)} · {by ?? t('Command line')}
          </Muted>
        </div>
        {undone && (
          <Notice tone={undone.kept > 0 ? 'waiting' : 'done'}>
            {t(
              'Undone: {{removed}} removed, {{restored}} restored, {{kept}} left as they are.',
              undone,
            )}
          </Notice>
        )}
        <Inline>
          {undone?.kept !== 0 && (
            <ActionButton
              key={`${importId} ${undone?.kept}`}
              variant="outlined"
              label={undone ? t('Undo the rest') : t('Undo this import')}
              ask={{
                title: t('Undo the import of {{name}}?', { name }),
                text: whatUndoDoes(section),
              }}
              act={() => answer(call('post', `${path}/undo`, { body: { importId } }))}
              onDone={onUndone}
            />
          )}
          <Button aria-expanded={isShown} onClick={() => setShown(isShown ? undefined : importId)}>
            {isShown ? t('Hide its rows') : t('Show its rows')}
          </Button>
          <ReportLink section={section} importId={importId} label={t('Download its rows')} />
        </Inline>
        {isShown && (
          <ImportRows
            section={section}
            importId={importId}
            label={t('Imported rows')}
            undone={Boolean(undone)}
          />
        )}
      </Part>
    </Card>
  );
}
