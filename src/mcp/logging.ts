import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { LoggingLevelSchema, SetLevelRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Notice } from '../tools/registry';

/** Least severe first. */
const LEVELS = LoggingLevelSchema.options;

/** Answers `logging/setLevel`, and the function that sends a notice. Nothing is sent until a level is set. */
export function serveLogging(server: Server): (notice: Notice) => Promise<void> {
  let threshold = Infinity;
  server.setRequestHandler(SetLevelRequestSchema, ({ params }) => {
    threshold = LEVELS.indexOf(params.level);
    return {};
  });
  return async ({ level, text }) => {
    if (LEVELS.indexOf(level) < threshold) return;
    await server.notification({
      method: 'notifications/message',
      params: { level, logger: 'pharo', data: text },
    });
  };
}
