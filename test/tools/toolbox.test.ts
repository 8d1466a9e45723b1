import { expect, test } from 'vitest';
import { checkTool } from '../../src/tools/validation';
import { createClient } from '../support/live';

const tools = createClient({ home: 'unused' }).registry.entries();

test.each(tools.map(({ tool }) => tool))('$name has a sound name and schema', (tool) => {
  expect(checkTool(tool)({ noSuchArgument: 1 }).problem).toContain('"noSuchArgument" is unknown');
});
