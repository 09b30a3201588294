import { Box, Button, Inline, Notice, Stack, t } from '@hearth/web';
import { OptionGroup } from '@hearth/web/forms';
import { useState, type Ref } from 'react';

/** One field that both devices changed, with each value in words. */
interface Difference {
  name: string;
  label: string;
  mine: string;
  theirs: string;
}

interface MergedProps {
  ref: Ref<HTMLElement>;
  differences: Difference[];
  /** Given the names of the fields that are to take the other device's value. */
  onSettle: (theirs: string[]) => void;
}

export function Merged({ ref, differences, onSettle }: MergedProps) {
  const [choices, setChoices] = useState<Record<string, string>>({});
  const [tried, setTried] = useState(false);
  const names = differences.map(({ name }) => name);

  function settle() {
    setTried(true);
    if (names.every((name) => choices[name]))
      onSettle(names.filter((name) => choices[name] === 'theirs'));
  }

  return (
    <Box ref={ref} tabIndex={-1} sx={{ outline: 0, scrollMarginBlock: 96 }}>
      <Stack spacing={2} useFlexGap>
        <Notice tone="overdue">
          {t(
            'This draft was also changed on another device. Those changes are now in the form: check it before you submit.',
          )}
        </Notice>
        {differences.map(({ name, label, mine, theirs }) => (
          <OptionGroup
            key={name}
            type="radio"
            label={label}
            error={tried && !choices[name] ? t('Choose one') : undefined}
            options={[
              { value: 'mine', label: t('On this device: {{value}}', { value: mine }) },
              { value: 'theirs', label: t('On the other device: {{value}}', { value: theirs }) },
            ]}
            chosen={[choices[name] ?? []].flat()}
            onChange={([choice = '']) => setChoices({ ...choices, [name]: choice })}
          />
        ))}
        <Inline>
          <Button variant="contained" onClick={settle}>
            {t('I have checked it')}
          </Button>
        </Inline>
      </Stack>
    </Box>
  );
}
