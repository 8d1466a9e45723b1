import * as vscode from 'vscode';
import { messageOf } from '../../common/wording';
import { followTranscript } from '../../operations';
import type { Entry } from '../../webview/evaluation/messages';
import { imageName } from '../images/status';
import type { Services } from '../services';
import { DisposableStore } from '../disposable-store';
import { TranscriptText } from './transcript-text';

const CONTEXT = { who: 'Transcript' };
const KEY = 'followsTranscript';

/** The Pharo Transcript output channel. Once the person asks, it follows each image that is connected. */
export class Transcript extends DisposableStore {
  private channel?: vscode.OutputChannel;
  private readonly text = new TranscriptText();
  /** Whether this run of the image was asked to send its Transcript. */
  private isLive = false;

  constructor(private readonly services: Services) {
    super();
    this.add(services.image.onDidWriteTranscript((batch) => this.write(this.text.batch(batch))));
    this.add(services.image.onDidChangeState(() => void this.follow()));
  }

  async show(): Promise<void> {
    await this.services.extension.workspaceState.update(KEY, true);
    if (!('info' in this.services.image.state))
      this.remark('Connect an image, and its Transcript appears here.');
    this.open().show(true);
    await this.follow();
  }

  async stop(): Promise<void> {
    await this.services.extension.workspaceState.update(KEY, undefined);
    if (!this.isLive) return;
    await followTranscript(this.services.image, false, CONTEXT);
    this.isLive = false;
    this.remark('Stopped following.');
  }

  /** Shows what an evaluation in a file wrote and was told. */
  showOutputOf({ transcript, notices = [] }: Entry): void {
    if (!transcript && notices.length === 0) return;
    if (!this.channel) this.remark('To see all that the image writes, run "Pharo: Show Transcript".');
    if (transcript && !this.isLive) this.write(this.text.line(transcript));
    for (const notice of notices) this.write(this.text.line(notice));
    this.open().show(true);
  }

  private async follow(): Promise<void> {
    const { image, extension } = this.services;
    const { state } = image;
    if (this.isLive && !('info' in state)) {
      this.isLive = false;
      this.remark('The image is no longer connected.');
    }
    if (this.isLive || state.kind !== 'connected' || !extension.workspaceState.get(KEY)) return;
    this.isLive = true;
    try {
      await followTranscript(image, true, CONTEXT);
      this.remark(`Following the Transcript of ${imageName(state.info.imagePath)}.`);
    } catch (error) {
      this.isLive = false;
      this.remark(`The Transcript cannot be followed: ${messageOf(error)}`);
    }
  }

  private remark(text: string): void {
    this.write(this.text.remark(text));
  }

  private write(text: string): void {
    this.open().append(text);
  }

  private open(): vscode.OutputChannel {
    return (this.channel ??= this.add(vscode.window.createOutputChannel('Pharo Transcript', 'plaintext')));
  }
}
