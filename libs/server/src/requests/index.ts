export { requestInReach, tableTopic, type DeskTopic } from './desk';
export { openRequestOn } from './open-request';
export { RequestRecord } from './request.entities';
export { answerRequest, openRequest } from './write-requests';
