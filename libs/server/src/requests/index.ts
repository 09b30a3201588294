export { lineOf } from './conversations';
export { requestInReach, requestInSight, tableTopic, viewerOf, type DeskTopic } from './desk';
export { openRequestOn } from './open-request';
export { Message, RequestRecord } from './request.entities';
export { awaitsAnswer, proposesRow } from './request-todos';
export { markRead } from './unread';
export { answerRequest, openRequest } from './write-requests';
