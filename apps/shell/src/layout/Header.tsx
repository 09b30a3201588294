import { Box, ButtonBase, t, Unseen, usePortal } from '@hearth/web';
import { useState, type ReactNode } from 'react';

export const HEADER_HEIGHT = 57;
export const SIDEBAR_WIDTH = 264;

const mark = new URL('../favicon.svg', import.meta.url).href;

interface HeaderProps {
  /** It leaves no room for more than the mark. */
  crowded?: boolean;
  /** In place of the logo. */
  start?: ReactNode;
  children?: ReactNode;
}

export function Header({ crowded, start, children }: HeaderProps) {
  const portal = usePortal().data;
  // As with no signal.
  const [lacksLogo, setLacksLogo] = useState(false);
  return (
    <Box
      component="header"
      sx={{
        position: { md: 'sticky' },
        top: 0,
        zIndex: 'appBar',
        display: 'flex',
        alignItems: 'center',
        // Only with large text or a zoomed phone.
        flexWrap: { xs: 'wrap', md: 'nowrap' },
        columnGap: 1,
        minHeight: HEADER_HEIGHT,
        px: { xs: 2, md: 3 },
        bgcolor: 'background.paper',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Box
        component="a"
        href="#main"
        sx={{
          position: 'absolute',
          top: -100,
          p: 1.5,
          zIndex: 1,
          bgcolor: 'inherit',
          '&:focus': { top: 4 },
        }}
      >
        {t('Skip to the content')}
      </Box>
      {start}
      <Box hidden={Boolean(start)} sx={{ flex: 'none', width: { md: SIDEBAR_WIDTH } }}>
        <ButtonBase
          href="/"
          sx={{
            gap: 0.75,
            height: 44,
            color: 'primary.main',
            fontSize: '1.25rem',
            fontWeight: 700,
          }}
        >
          {portal?.logoId && !lacksLogo ? (
            <img
              src={`/api/portal/logo?id=${portal.logoId}`}
              alt={portal.agencyName}
              onError={() => setLacksLogo(true)}
              // It is stored on white, and so is legible in the dark.
              style={{
                borderRadius: 6,
                maxHeight: 40,
                maxWidth: crowded ? 44 : 'min(130px, 26vw)',
              }}
            />
          ) : (
            <>
              <Box
                component="span"
                sx={{
                  width: 26,
                  height: 26,
                  bgcolor: 'currentColor',
                  mask: `url("${mark}")`,
                  forcedColorAdjust: 'none',
                }}
              />
              {crowded ? <Unseen>Hearth</Unseen> : 'Hearth'}
            </>
          )}
        </ButtonBase>
      </Box>
      {children}
    </Box>
  );
}
