import { expect, it, onTestFinished } from 'vitest';
import { copyImage, livePharo } from '../support/pharo';
import { textOf } from '../support/tools';
import { INSTALL_TIMEOUT, installGlobally, packedTarball } from './installed';

it.skipIf(!livePharo)(
  'the installed command launches Pharo with its own bridge',
  { timeout: INSTALL_TIMEOUT },
  async () => {
    const copy = await copyImage();
    onTestFinished(() => copy.remove());
    const installed = await installGlobally(await packedTarball());
    const client = await installed.connect({ PHARO_MCP_VM: copy.vm, PHARO_MCP_IMAGE: copy.image });
    expect(textOf(await client.evaluate('6 * 7'))).toMatch(/^42$/m);
  },
);
