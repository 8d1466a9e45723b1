import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { LoggingLevelSchema, SetLevelRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import type { Notice } from '../tools/registry';
import { parseRequest } from './handlers';

/** Least severe first. */
const LEVELS = LoggingLevelSchema.options;

/** Answers `logging/setLevel`, and the function that sends a notice. Nothing is sent until a level is set. */
export function serveLogging(server: Server): (notice: Notice) => Promise<void> {
  let threshold = Infinity;
  server.setRequestHandler(z.looseObject({ method: SetLevelRequestSchema.shape.method }), (request) => {
    threshold = LEVELS.indexOf(parseRequest(SetLevelRequestSchema, request).params.level);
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
