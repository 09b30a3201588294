import { createTheme } from '@mui/material/styles';
import { RouterLink } from '../navigation/RouterLink';
import { mixers, palette } from './palette';
import { token } from './tones';

const TOUCH = 44;

const heading = (fontSize: string, fontWeight: number) => ({
  fontSize,
  fontWeight,
  lineHeight: 1.25,
  letterSpacing: '-0.01em',
});

export const theme = createTheme({
  palette,
  shape: { borderRadius: 10 },
  typography: {
    fontFamily: '"Inter Variable", "Inter Stand-in", system-ui, sans-serif',
    h1: heading('1.625rem', 700),
    h2: heading('1.125rem', 600),
    h3: heading('1rem', 600),
    button: { textTransform: 'none', fontWeight: 600, fontSize: '0.9375rem', lineHeight: 1.3 },
  },
  components: {
    MuiCssBaseline: {
      styleOverrides: {
        // Keeps a focused control from under the header and the bottom bar.
        html: { scrollPaddingBlock: 'calc(96px + env(safe-area-inset-bottom))' },
        body: { overflowWrap: 'break-word', textWrap: 'pretty' },
        // Clear of an iPhone's notch and of the line at its foot.
        'body, .MuiDialog-paperFullScreen, .MuiDrawer-paper': {
          padding: `0 ${['right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`).join(' ')}`,
        },
        '@media print': {
          'header, nav, aside, form, .MuiButton-root': { display: 'none !important' },
          body: { background: 'none !important' },
        },
        'h1:focus': { outline: 0 },
        'a:focus-visible, button:focus-visible, summary:focus-visible, label > input:focus-visible':
          {
            outline: `2px solid ${token('main')}`,
            outlineOffset: 2,
          },
      },
    },
    MuiButtonBase: { defaultProps: { disableRipple: true, LinkComponent: RouterLink } },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: {
        root: { minHeight: TOUCH, minWidth: TOUCH, paddingInline: 18 },
        contained: { '@media (hover: hover)': { '&:hover': { filter: 'brightness(0.9)' } } },
        text: { paddingInline: 8 },
        outlined: { backgroundColor: token('card') },
      },
    },
    MuiIconButton: {
      styleOverrides: { root: { width: TOUCH, height: TOUCH, borderRadius: 10 } },
    },
    MuiLink: {
      defaultProps: { component: RouterLink },
      styleOverrides: { root: { fontWeight: 500 } },
    },
    MuiSkeleton: { styleOverrides: { root: { backgroundColor: token('line') } } },
    MuiPaper: { styleOverrides: { rounded: { borderRadius: 12 } } },
    // Those styles only tell a floating label of autofill, and our labels stand above their fields.
    MuiInputBase: { defaultProps: { disableInjectingGlobalStyles: true } },
    MuiOutlinedInput: {
      styleOverrides: {
        root: { backgroundColor: token('card') },
        input: {
          padding: '11.5px 12px',
          '&::placeholder': { color: token('muted'), opacity: 1 },
        },
        multiline: { padding: 0 },
        notchedOutline: { borderColor: token('fieldLine') },
      },
    },
    MuiTab: {
      styleOverrides: {
        root: {
          minWidth: TOUCH,
          paddingInline: 2,
          marginRight: 22,
          fontSize: '1rem',
          fontWeight: 500,
          '&:last-of-type': { marginRight: 0 },
          '&:focus-visible': { outlineOffset: -2 },
        },
      },
    },
    MuiTableCell: {
      styleOverrides: {
        root: {
          borderBottom: `1px solid ${token('line')}`,
          fontSize: '0.9375rem',
          padding: '8px 10px',
          height: 52,
        },
        head: {
          color: token('muted'),
          fontSize: '0.8125rem',
          fontWeight: 600,
          height: TOUCH,
          lineHeight: 1.3,
        },
      },
    },
  },
});

Object.assign(theme, mixers);
