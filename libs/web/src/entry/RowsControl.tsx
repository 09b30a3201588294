import { capitalized, type Field } from '@hearth/contracts';
import { mdiArrowDown, mdiArrowUp, mdiPlus } from '@mdi/js';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { t } from '../language/translate';
import { Inline, Unseen } from '../ui/Card';
import { Icon } from '../ui/Icon';
import { Group } from '../ui/OptionGroup';
import type { ControlProps } from './choices';
import { wordOf } from './labels';
import { ROW_ID, toTyped, type Typed } from './typed';

interface RowsControlProps extends ControlProps {
  field: Field<'rows'>;
  /** The controls of the row at this path. */
  children: (path: string, index: number) => ReactNode;
  /** Other ways to add a row. */
  adders?: (add: (values: object) => void) => ReactNode;
}

export function RowsControl({ name, field, children, adders, ...labeling }: RowsControlProps) {
  const {
    fields: rows,
    append,
    move,
    remove,
  } = useFieldArray<Record<string, Typed[]>, string, 'key'>({ name, keyName: 'key' });
  const add = (values: object) =>
    append({ ...toTyped(field.fields, { ...values }), [ROW_ID]: newId() });
  return (
    <Group {...labeling}>
      <Stack spacing={1.5} useFlexGap>
        {rows.map(({ key }, index) => {
          const title = `${capitalized(wordOf(field, field.noun))} ${index + 1}`;
          return (
            <Stack
              key={key}
              role="group"
              aria-label={title}
              spacing={2}
              useFlexGap
              sx={{ px: 1.5, pb: 2, border: 1, borderColor: 'divider', borderRadius: 1 }}
            >
              <Inline sx={{ gap: 0, mb: -1.5 }}>
                <Typography sx={{ fontWeight: 600, flex: 1 }}>{title}</Typography>
                {field.movable && index > 0 && (
                  <IconButton
                    aria-label={t('Move up: {{title}}', { title })}
                    onClick={() => move(index, index - 1)}
                  >
                    <Icon path={mdiArrowUp} fontSize="small" />
                  </IconButton>
                )}
                {field.movable && index < rows.length - 1 && (
                  <IconButton
                    aria-label={t('Move down: {{title}}', { title })}
                    onClick={() => move(index, index + 1)}
                  >
                    <Icon path={mdiArrowDown} fontSize="small" />
                  </IconButton>
                )}
                <Button onClick={() => remove(index)}>
                  {t('Remove')}
                  <Unseen> {title}</Unseen>
                </Button>
              </Inline>
              {children(`${name}.${index}.`, index)}
            </Stack>
          );
        })}
        {rows.length < field.max && (
          <Inline>
            <Button variant="outlined" startIcon={<Icon path={mdiPlus} />} onClick={() => add({})}>
              {t('Add {{noun, term}}', { noun: field.noun })}
            </Button>
            {adders?.(add)}
          </Inline>
        )}
      </Stack>
    </Group>
  );
}
