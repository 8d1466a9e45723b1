import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import { imagePathOf } from '../images/status';
import { settings } from '../settings';
import { checkModel, checkRegistration, checkServer, type DiagnosisServices } from './chat-checks';
import { checkBridge, checkImage, checkVm } from './pharo-checks';
import { type Finding, redact, type Verdict } from './report';

interface Check {
  name: string;
  run(): Promise<Verdict>;
  /** For when `run` throws. */
  remedy: string;
}

/** Tries each link from the VM to chat, and goes on past those that fail. */
export async function diagnose(
  services: DiagnosisServices,
  onCheck: (name: string) => void,
): Promise<Finding[]> {
  if (!vscode.workspace.isTrusted) {
    const saw = 'This workspace is not trusted, so nothing is launched, served or checked.';
    return [
      { check: 'Workspace', status: 'failed', saw, remedy: 'Run "Workspaces: Manage Workspace Trust".' },
    ];
  }
  await services.imageController.restored;
  const findings: Finding[] = [];
  for (const check of checksOf(services)) {
    onCheck(check.name);
    const verdict = await check.run().catch((error: unknown): Verdict => ({
      status: 'failed',
      saw: messageOf(error),
      remedy: check.remedy,
    }));
    findings.push({ check: check.name, ...verdict });
  }
  const hidden: [string, string][] = [
    [services.endpoint.secret ?? '', '(token)'],
    [homedir(), '~'],
  ];
  return findings.map((finding) => redact(finding, hidden));
}

function checksOf(services: DiagnosisServices): Check[] {
  const { image, imageController } = services;
  const imagePath = imagePathOf(image.state) || (settings.image() ?? imageController.recent[0]?.image);
  const launchedWith = imageController.recent.find((target) => target.image === imagePath)?.vm;
  return [
    {
      name: 'VM',
      run: () => checkVm(image.vm ?? settings.vm() ?? launchedWith),
      remedy: 'Set pharoMcp.vmPath to a Pharo VM, or clear it and run "Pharo: Download Pharo and Launch It".',
    },
    {
      name: 'Image',
      run: () => checkImage(imagePath),
      remedy: 'Set pharoMcp.imagePath to a .image file, or pick one with "Pharo: Launch Image…".',
    },
    {
      name: 'Bridge',
      run: async () => {
        settings.limits();
        return checkBridge(image);
      },
      remedy:
        'Correct that, then restart, launch or attach from the Pharo sidebar. "Pharo: Show Log" has more.',
    },
    {
      name: 'MCP server',
      run: () => checkServer(services),
      remedy: 'Check pharoMcp.server.port, and that no firewall or proxy blocks 127.0.0.1.',
    },
    {
      name: 'Chat registration',
      run: () => checkRegistration(services),
      remedy:
        'Run "MCP: List Servers", pick Pharo, and enable or restart it. If that does not help, reload the window.',
    },
    { name: 'Language model', run: checkModel, remedy: 'Sign in to your model provider again.' },
  ];
}
