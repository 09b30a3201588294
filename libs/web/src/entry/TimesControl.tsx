import { timesIn } from '@hearth/contracts';
import { mdiPlus } from '@mdi/js';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useController } from 'react-hook-form';
import { t } from '../language/translate';
import { Inline, Unseen } from '../ui/Card';
import { Icon } from '../ui/Icon';
import { TextInput } from '../ui/inputs';
import { Group } from '../ui/OptionGroup';
import type { ControlProps } from './choices';

const MOST = 12;

/** A time of day, and as many more as it takes. One that is left empty counts for nothing. */
export function TimesControl({ name, ...labeling }: ControlProps) {
  const { ref, value, onChange } = useController<Record<string, string>>({ name }).field;
  const times = timesIn(value ?? '');
  const change = (next: string[]) => onChange(next.join(', '));
  return (
    <Group {...labeling}>
      <Stack spacing={1} useFlexGap sx={{ mt: 0.5 }}>
        {times.map((time, index) => {
          const label = t('Time {{number}}', { number: index + 1 });
          return (
            <Inline key={index} sx={{ alignItems: 'end' }}>
              <TextInput
                type="time"
                label={label}
                value={time}
                inputRef={index === 0 ? ref : undefined}
                sx={{ width: '10rem' }}
                onChange={({ target }) => change(times.with(index, target.value))}
              />
              {times.length > 1 && (
                <Button onClick={() => change(times.toSpliced(index, 1))}>
                  {t('Remove')}
                  <Unseen> {label}</Unseen>
                </Button>
              )}
            </Inline>
          );
        })}
        {times.length < MOST && (
          <Inline>
            <Button startIcon={<Icon path={mdiPlus} />} onClick={() => change([...times, ''])}>
              {t('Add a time')}
            </Button>
          </Inline>
        )}
      </Stack>
    </Group>
  );
}
