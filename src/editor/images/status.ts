import type { ImageState } from '../../image/supervisor';

/** How the status bar, the Image view and the panel all show an image's state. */
export interface Status {
  icon: string;
  label: string;
  detail: string;
  severity?: 'warning' | 'error';
}

export function imageName(path: string): string {
  return path.replace(/^.*[\\/]/, '').replace(/\.image$/i, '');
}

/** The file of the image that is connected, starting or lost. */
export function imagePathOf(state: ImageState): string | undefined {
  if ('info' in state) return state.info.imagePath;
  return 'imagePath' in state ? state.imagePath : undefined;
}

/** The same for the image in focus, which may be a copy. */
export function describeFocus(state: ImageState, copyName?: string): Status {
  const status = describeState(state);
  if (copyName === undefined) return status;
  const detail = `You evaluate, test and browse in the copy ${copyName}. It ends with this window.`;
  return { ...status, label: `${status.label} · ${copyName}`, detail };
}

export function describeState(state: ImageState): Status {
  switch (state.kind) {
    case 'disconnected':
      return { icon: 'plug', label: 'Pharo: no image', detail: 'Download, launch or attach to an image.' };
    case 'starting':
      return { icon: 'loading~spin', label: 'Pharo: starting', detail: `Starting ${state.imagePath}` };
    case 'failed':
      return { icon: 'error', label: 'Pharo: did not start', detail: state.reason, severity: 'error' };
    case 'lost': {
      const next = state.owned
        ? 'Restart starts it again with its code changes, and so does the next evaluation.'
        : 'It is attached again when it returns.';
      const [cause, ...output] = state.reason.split('\n');
      return {
        icon: 'debug-disconnect',
        label: 'Pharo: image lost',
        detail: [`${cause} ${next}`, ...output].join('\n'),
        severity: 'error',
      };
    }
    case 'unresponsive':
      return {
        icon: 'watch',
        label: 'Pharo: not responding',
        detail: `${imageName(state.info.imagePath)} is busy. Wait for it, or ${state.owned ? 'restart it' : 'disconnect'}.`,
        severity: 'warning',
      };
    case 'connected': {
      const { pharoVersion, imagePath, warnings } = state.info;
      const life = state.owned
        ? 'Headless: it ends with this window, without saving.'
        : 'Attached: it keeps running when this window closes.';
      return {
        icon: warnings.length > 0 ? 'warning' : 'pass-filled',
        label: `Pharo ${pharoVersion.replace(/(\.0)+$/, '')}`,
        detail: [imagePath, life, ...warnings].join('\n'),
      };
    }
  }
}

/** A lost image counts: the supervisor brings it back until the person disconnects. */
export function hasImage({ kind }: ImageState): boolean {
  return kind !== 'disconnected' && kind !== 'failed';
}

/** Only a headless image that we launched is ours to end and start again. */
export function canRestart(state: ImageState): boolean {
  return 'owned' in state && state.owned;
}
