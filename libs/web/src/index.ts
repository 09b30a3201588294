// The part of the kit that every page loads. Keep it small: the login page pays for all of it.
export { default as Box } from '@mui/material/Box';
export { default as Button } from '@mui/material/Button';
export { default as ButtonBase } from '@mui/material/ButtonBase';
export { default as IconButton } from '@mui/material/IconButton';
export { default as Link } from '@mui/material/Link';
export { default as Stack } from '@mui/material/Stack';
export { default as Typography } from '@mui/material/Typography';
export { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
export { useLocation, useParams } from 'react-router';
export { answer, api, call, isRefusal, lastWrite, Refusal } from './api/client';
export { mayPass, mustWait, queryClient, refreshAll, SESSION_KEY } from './api/query-client';
export { pathQuery, readNow, readQuery, useList, useRead, type Answer } from './api/reading';
export { keepTrying, PATIENCE_MS, signal } from './api/signal';
export { useAction } from './api/use-action';
export { watched } from './api/watched';
export { answerKit, type OfflineRead } from './domains/answers';
export { borrow, type Lent, type Screens } from './domains/exposed';
export { dateFormat, formatDay, formatMoment, formatTime } from './language/format';
export {
  language,
  retold,
  say,
  showIn,
  switchTo,
  t,
  tell,
  term,
  useLanguage,
} from './language/translate';
export { withSearch } from './navigation/links';
export { useUrlState } from './navigation/url-state';
export { useGoTo } from './navigation/use-go-to';
export { copiedAt } from './offline/copy';
export { askToPersist, inTurn } from './offline/database';
export { keepsCopy } from './offline/keepers';
export { fetchAhead, fromCopy, isBeingChecked } from './offline/kept-reads';
export { openDevice } from './offline/open-device';
export { reconnect } from './offline/reconnect';
export { draftOf } from './outbox/drafts';
export {
  isWrite,
  serviceOf,
  type Clash,
  type Held,
  type HeldWrite,
  type Write,
} from './outbox/entries';
export { withUploads } from './outbox/files';
export { markOnScreen, onScreen } from './outbox/on-screen';
export {
  queueWrite,
  sendAgain,
  sendUnsent,
  sendWaiting,
  sentUnseen,
  stalled,
  withdraw,
} from './outbox/sending';
export { dropUnsent, findUnsent, keepUnsent, notKept, unsentOf } from './outbox/store';
export { useAnythingWaiting, useWaiting, useWrites } from './outbox/waiting';
export { RichText } from './rich-text/RichText';
export { lookupsQuery, usePortal, useServedStates } from './session/agency';
export {
  HomeContext,
  homeInBriefQuery,
  useChosenHomeId,
  useHomeId,
  useHome,
  useToday,
} from './session/home';
export const loadPasskeys = () => import('./session/passkeys');
export { cookieOf, dropCookie, remember, remembered } from './session/remembered';
export * from './session/session';
export { countTodos, todosQuery, useUsualScope, workQueueQuery } from './session/todos';
export { theme } from './theme/theme';
export { tones, type Tone } from './theme/tones';
export { Announcement } from './ui/Announcement';
export { announce, speak } from './ui/announcements';
export { Card, Inline, Rows, Unseen } from './ui/Card';
export { Day } from './ui/Day';
export { focusScreen, keepFocus } from './ui/focus';
export { Icon } from './ui/Icon';
export { CheckInput, SelectInput, TextInput } from './ui/inputs';
export { Muted } from './ui/Muted';
export { Notice } from './ui/Notice';
export { onDemand } from './ui/on-demand';
export { Receipt } from './ui/Receipt';
export { Page, Part } from './ui/Page';
export { dialing, PhoneLink } from './ui/PhoneLink';
export { Question } from './ui/Question';
export { Empty, explain, Failure, Loaded, Loading } from './ui/states';
export { Spoken } from './ui/Spoken';
export { Status } from './ui/Status';
