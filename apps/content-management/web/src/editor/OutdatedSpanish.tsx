import { translationsIn, type Saved } from '@hearth/content-management-contract';
import { plainText, type Values } from '@hearth/contracts';
import { answer, Box, call, Inline, Notice, t, Typography } from '@hearth/web';
import { ActionButton } from '@hearth/web/records';
import type { ReactNode } from 'react';
import { urlOf } from './items';

interface OutdatedSpanishProps {
  item: Saved;
  onConfirmed: (item: Saved) => void;
  /** Further buttons. */
  children?: ReactNode;
}

/** Each Spanish text beside the English that has changed, to be corrected or confirmed. */
export function OutdatedSpanish({ item, onConfirmed, children }: OutdatedSpanishProps) {
  const { version, liveVersion, nextVersion, outdatedSpanish } = item;
  const outdated = translationsIn(item as Values).filter(({ path }) =>
    outdatedSpanish.includes(path),
  );
  if (outdated.length === 0) return null;
  const body = {
    version,
    from: version,
    publish: version === (nextVersion ?? liveVersion),
    spanishConfirmed: true,
  };
  return (
    <>
      <Notice tone="waiting">
        {t(
          'The English has changed. Readers of Spanish get the English of these texts until you correct or confirm the Spanish.',
        )}
      </Notice>
      {outdated.map(({ path, english, spanish }) => (
        <Box
          key={path}
          sx={{
            display: 'grid',
            gap: 1.5,
            gridTemplateColumns: { sm: '1fr 1fr' },
            whiteSpace: 'pre-line',
            overflowWrap: 'anywhere',
            pb: 1.5,
            borderBottom: 1,
            borderColor: 'divider',
          }}
        >
          <Typography lang="en">{plainText(english)}</Typography>
          <Typography lang="es">{plainText(spanish)}</Typography>
        </Box>
      ))}
      <Inline>
        {children}
        <ActionButton
          variant="outlined"
          label={t('The Spanish is still right')}
          act={() => answer(call<Saved>('post', `${urlOf(item)}/restore`, { body }))}
          done={t('The Spanish is confirmed')}
          onDone={onConfirmed}
        />
      </Inline>
    </>
  );
}
