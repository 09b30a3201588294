import type { loginCard } from '@hearth/gateway-contract';
import type { Lent } from '@hearth/web';
import { LoginCard } from './LoginCard';

export default { loginCard: LoginCard satisfies Lent<typeof loginCard> };
