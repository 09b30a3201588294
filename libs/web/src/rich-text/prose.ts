/** How rich text looks, in the editor as for its readers. */
export const prose = {
  lineHeight: 1.6,
  overflowWrap: 'anywhere',
  '& p, & ul, & ol, & blockquote': { my: 1.25 },
  '& ul, & ol': { pl: 3 },
  '& li p, & li ul, & li ol': { my: 0.5 },
  '& h2, & h3, & h4, & h5, & h6': { mt: 2.5, mb: 0.75, fontWeight: 600, lineHeight: 1.3 },
  '& h2': { fontSize: '1.1875rem' },
  '& h3': { fontSize: '1.0625rem' },
  '& h4, & h5, & h6': { fontSize: '1rem' },
  '& blockquote': { mx: 0, pl: 2, borderLeft: 3, borderColor: 'divider' },
  '& a': { color: 'primary.main', fontWeight: 500 },
  '& > :not(* + *)': { mt: 0 },
  '& > :last-child': { mb: 0 },
} as const;
