import { CheckInput, t, TextInput } from '@hearth/web';
import { useState } from 'react';

interface PasswordInputProps {
  autoComplete: 'current-password' | 'new-password';
  hint?: string;
  error?: string;
}

export function PasswordInput(props: PasswordInputProps) {
  const [shown, setShown] = useState(false);
  return (
    <div>
      <TextInput
        {...props}
        name="password"
        label={t('Password')}
        type={shown ? 'text' : 'password'}
        inputProps={{ autoCapitalize: 'none', spellCheck: false }}
      />
      <CheckInput label={t('Show password')} checked={shown} onChange={() => setShown(!shown)} />
    </div>
  );
}
