import Link from '@mui/material/Link';

/** An extension is dialed after a pause. */
export const dialing = (phone: string) =>
  `tel:${phone.replace(/ext\./, ',').replace(/[^\d+,]/g, '')}`;

export const PhoneLink = ({ phone }: { phone: string }) => (
  <Link href={dialing(phone)} sx={{ whiteSpace: 'nowrap' }}>
    {phone}
  </Link>
);
