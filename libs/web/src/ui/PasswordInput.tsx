import Button from '@mui/material/Button';
import { useState, type ComponentProps } from 'react';
import { t } from '../language/translate';
import { Unseen } from './Card';
import { TextInput } from './inputs';

export function PasswordInput(props: ComponentProps<typeof TextInput>) {
  const [shown, setShown] = useState(false);
  return (
    <TextInput
      {...props}
      type={shown ? 'text' : 'password'}
      inputProps={{ autoCapitalize: 'none', spellCheck: false }}
      sx={{ pr: 0.5 }}
      endAdornment={
        <Button onClick={() => setShown(!shown)} sx={{ flex: 'none' }}>
          {shown ? t('Hide') : t('Show')}
          <Unseen> {props.label}</Unseen>
        </Button>
      }
    />
  );
}
