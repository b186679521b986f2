// What nodes tell each other by NOTIFY: the sender's tag and some topics, with spaces between.
import { statement, type Statement } from '../core/statement.js';
import { lockId } from './locks.js';

const NEWS = 'news';

// A payload has at most 8,000 bytes.
const TOPICS_AT_ONCE = 150;

export const channelOf = (schema: string): string => `parlour ${lockId(schema, NEWS)}`;

export const newsStatement = (topic: string): Statement => statement(NEWS, topic);

export const isNews = ({ sql }: Statement): boolean => sql === NEWS;

export function payloadsOf(sender: string, news: readonly Statement[]): string[] {
  const payloads: string[] = [];
  for (let start = 0; start < news.length; start += TOPICS_AT_ONCE) {
    const topics = news.slice(start, start + TOPICS_AT_ONCE).map(({ values }) => values[0]);
    payloads.push([sender, ...topics].join(' '));
  }
  return payloads;
}

export function readPayload(payload: string): Readonly<{ sender: string; topics: string[] }> {
  const [sender = '', ...topics] = payload.split(' ');
  return { sender, topics };
}
