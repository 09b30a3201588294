import useMediaQuery from '@mui/material/useMediaQuery';

export const usePhone = () => useMediaQuery((theme) => theme.breakpoints.down('sm'));
