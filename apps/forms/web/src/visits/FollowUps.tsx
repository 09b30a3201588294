import type { VisitRecord } from '@hearth/forms-contract';
import {
  answer,
  api,
  Box,
  Card,
  formatDay,
  Inline,
  Muted,
  Part,
  Rows,
  t,
  Typography,
  useHomeId,
} from '@hearth/web';
import { ActionButton } from '@hearth/web/records';

export function FollowUps({ followUps }: Pick<VisitRecord, 'followUps'>) {
  const providerId = useHomeId();
  const mark = (id: string, done: boolean) =>
    answer(
      api.PUT('/api/forms/providers/{providerId}/follow-ups/{id}', {
        params: { path: { providerId, id } },
        body: { done },
      }),
    );
  return (
    <Part title={t('Follow up')}>
      <Card flush>
        <Rows>
          {followUps.map(({ id, task, owner, dueDate, doneOn, doneBy }) => (
            <Box component="li" key={id} sx={{ px: 2, py: 1.5 }}>
              <Inline sx={{ justifyContent: 'space-between' }}>
                <Box sx={{ flex: '1 1 12rem', minWidth: 0 }}>
                  <Typography sx={{ fontWeight: 600 }}>{task}</Typography>
                  <Muted>
                    {doneOn
                      ? t('Done by {{name}}, {{date}}', {
                          name: doneBy ?? owner,
                          date: formatDay(doneOn),
                        })
                      : t('{{name}}, due by {{date}}', { name: owner, date: formatDay(dueDate) })}
                  </Muted>
                </Box>
                <ActionButton
                  variant={doneOn ? 'text' : 'outlined'}
                  label={doneOn ? t('Not done after all') : t('Mark as done')}
                  about={task}
                  act={() => mark(id, !doneOn)}
                  done={t('Changes saved')}
                />
              </Inline>
            </Box>
          ))}
        </Rows>
      </Card>
    </Part>
  );
}
