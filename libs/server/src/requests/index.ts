export { tableTopic, type DeskTopic } from './desk';
export { openRequestOn } from './open-request';
export { answerRequest, openRequest } from './write-requests';
