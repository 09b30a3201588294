import { allergyLines, barredLines, type EmergencyCard } from '@hearth/children-contract';
import { Box, Icon, t, tones, type Tone } from '@hearth/web';
import { mdiAccountCancelOutline, mdiAlertOutline, mdiCheck, mdiHelpCircleOutline } from '@mdi/js';
import type { ReactNode } from 'react';

interface WarningProps {
  tone: Tone;
  icon: string;
  children: ReactNode;
}

/** A standing fact that nobody may miss. Unlike a `Notice`, it is no news. */
const Warning = ({ tone, icon, children }: WarningProps) => (
  <Box
    sx={{
      ...tones[tone],
      display: 'flex',
      alignItems: 'center',
      gap: 1.5,
      px: 2,
      py: 1.25,
      borderRadius: 1,
    }}
  >
    <Icon path={icon} />
    <Box sx={{ minWidth: 0, display: 'grid', gap: 1, overflowWrap: 'anywhere' }}>{children}</Box>
  </Box>
);

const Line = ({ title, detail }: { title: string; detail?: string | null }) => (
  <div>
    <Box sx={{ fontWeight: 700 }}>{title}</Box>
    {detail && <Box sx={{ fontSize: '0.9375rem' }}>{detail}</Box>}
  </div>
);

const looks = {
  some: { tone: 'overdue', icon: mdiAlertOutline },
  'none-known': { tone: 'neutral', icon: mdiCheck },
  'not-recorded': { tone: 'waiting', icon: mdiHelpCircleOutline },
} as const;

export const AllergyWarning = ({ allergies }: Pick<EmergencyCard, 'allergies'>) => (
  <Warning
    {...looks[
      allergies.state === 'none-known' && allergies.unlisted ? 'not-recorded' : allergies.state
    ]}
  >
    {allergyLines(allergies, t).map((line, index) => (
      <Line key={index} {...line} />
    ))}
  </Warning>
);

export const BarredWarning = ({ barred }: Pick<EmergencyCard, 'barred'>) =>
  barred.length > 0 && (
    <Warning tone="overdue" icon={mdiAccountCancelOutline}>
      {barredLines(barred, t).map((line, index) => (
        <Line key={index} {...line} />
      ))}
    </Warning>
  );
