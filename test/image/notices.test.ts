import { expect, test } from 'vitest';
import { Notices, type RecoveryNotice } from '../../src/image/notices';

const restarted: RecoveryNotice = { kind: 'restarted' };
const unsaved: RecoveryNotice = { kind: 'unsavedChanges', count: 2 };

test('each client is told once, whoever calls first', () => {
  const notices = new Notices();
  const clients = [{}, {}, 'by name'];
  for (const client of clients) expect(notices.follow(client)()).toEqual([]);
  notices.post(restarted);
  notices.post(unsaved);
  for (const client of clients) expect(notices.follow(client)()).toEqual([restarted, unsaved]);
  for (const client of clients) expect(notices.follow(client)()).toEqual([]);
});

test('a new client is told what still holds, and of a restart only during its own call', () => {
  const notices = new Notices();
  const duringCall = notices.follow({});
  notices.post(restarted);
  notices.post(unsaved);
  expect(duringCall()).toEqual([restarted, unsaved]);
  expect(notices.follow({})()).toEqual([unsaved]);
  notices.withdraw('unsavedChanges');
  expect(notices.follow({})()).toEqual([]);
});

test('a notice that is repeated is posted once', () => {
  const notices = new Notices();
  const heard: RecoveryNotice[] = [];
  notices.onDidPost((notice) => heard.push(notice));
  for (const reason of ['full', 'full', 'fuller']) notices.post({ kind: 'unjournaled', reason });
  expect(heard).toMatchObject([{ reason: 'full' }, { reason: 'fuller' }]);
});
