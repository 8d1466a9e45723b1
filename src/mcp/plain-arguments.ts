import { isRecord } from '../common/records';
import { isBlank, valueIn } from '../tools/arguments';

/** A tool call whose `arguments` are null, blank or JSON in a string, which both SDKs would refuse. */
export function withPlainArguments<Message>(message: Message): Message {
  if (!isRecord(message) || message.method !== 'tools/call' || !isRecord(message.params)) return message;
  const given = message.params.arguments;
  const value = typeof given === 'string' && !isBlank(given) ? valueIn(given) : given;
  const args = isBlank(value) ? {} : value;
  return isRecord(args) ? { ...message, params: { ...message.params, arguments: args } } : message;
}
