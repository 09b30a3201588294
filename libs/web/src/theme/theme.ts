import { createTheme } from '@mui/material/styles';
import { RouterLink } from '../navigation/RouterLink';
import { tones } from './tones';

const border = '#E4DED3';
const fieldBorder = '#788484';
const TOUCH = 44;

const heading = (fontSize: string, fontWeight: number) => ({
  fontSize,
  fontWeight,
  lineHeight: 1.25,
  letterSpacing: '-0.01em',
});

export const themeOf = (main: string, tint: string) =>
  createTheme({
    palette: {
      primary: { main, light: tint },
      error: { main: tones.overdue.color },
      success: { main: tones.done.color },
      background: { default: '#FAF7F2' },
      text: { primary: '#1F2A2A', secondary: '#566363' },
      divider: border,
    },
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
          html: { '--main': main, '--tint': tint, scrollPaddingBlock: 96 },
          body: { overflowWrap: 'break-word', textWrap: 'pretty' },
          '@media print': {
            'header, nav, aside, form, .MuiButton-root': { display: 'none !important' },
            body: { background: 'white !important' },
          },
          'a:focus-visible, button:focus-visible, label > input:focus-visible': {
            outline: `2px solid ${main}`,
            outlineOffset: 2,
          },
        },
      },
      MuiButtonBase: { defaultProps: { disableRipple: true, LinkComponent: RouterLink } },
      MuiButton: {
        defaultProps: { disableElevation: true },
        styleOverrides: {
          root: { minHeight: TOUCH, minWidth: TOUCH, paddingInline: 18 },
          text: { paddingInline: 8 },
          outlined: { backgroundColor: 'white' },
        },
      },
      MuiIconButton: {
        styleOverrides: { root: { width: TOUCH, height: TOUCH, borderRadius: 10 } },
      },
      MuiLink: {
        defaultProps: { component: RouterLink },
        styleOverrides: { root: { fontWeight: 500 } },
      },
      MuiPaper: { styleOverrides: { rounded: { borderRadius: 12 } } },
      // Those styles only tell a floating label of autofill, and our labels stand above their fields.
      MuiInputBase: { defaultProps: { disableInjectingGlobalStyles: true } },
      MuiOutlinedInput: {
        styleOverrides: {
          root: { backgroundColor: 'white' },
          input: { padding: '11.5px 12px', '&::placeholder': { color: '#566363', opacity: 1 } },
          multiline: { padding: 0 },
          notchedOutline: { borderColor: fieldBorder },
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
          root: { borderColor: border, fontSize: '0.9375rem', padding: '8px 10px', height: 52 },
          head: {
            color: '#566363',
            fontSize: '0.8125rem',
            fontWeight: 600,
            height: TOUCH,
            lineHeight: 1.3,
          },
        },
      },
    },
  });
