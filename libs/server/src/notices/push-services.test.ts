import { isPushService } from './push-services';

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://wns2-by3p.notify.windows.com/w/?token=a', true],
  ['https://push.example/a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.other.example/a', false],
  ['https://fcm.googleapis.com@other.example/a', false],
  ['https://webpush.apple.com/a', false],
  ['https://push.example:444/a', false],
  ['http://127.0.0.1/a', false],
])('%s is a push service: %s', (endpoint, known) => {
  expect(isPushService({ pushServices: ['https://push.example'] }, endpoint)).toBe(known);
});
