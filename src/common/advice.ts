/**
 * What to do next, where an agent calls a tool and a person clicks. Messages are strings by the time that they are
 * shown, so each holds the agent's words, and the editor puts the person's in their place.
 */
const WORDINGS = {
  connect: [
    'Call start-image. If you lack that tool, ask the user to connect one in the Pharo sidebar of VS Code.',
    'Launch or attach to one in the Pharo sidebar.',
  ],
  download: [
    'Call start-image with download: true to fetch Pharo, or with the path of an image.',
    'Click Download Pharo in the Pharo sidebar.',
  ],
  chooseImage: ['Call start-image with the path of one', 'Choose one with Attach to a Running Image'],
  nameVm: ['Ask the user to start that image, or to name a VM', 'Name a VM'],
  restart: ['call restart-image', 'click Restart Image'],
  startsAgain: ['The next call starts it again', 'Restart Image starts it again'],
  seeDifferences: ['project-status lists what differs.', 'The Project view lists what differs.'],
  chooseProject: ['Choose one with load-project', 'Choose one with Load Project into the Image'],
  loadThere: ['call load-project there', 'none was loaded'],
  changesWait: ['Its code changes wait in recover-changes.', 'Its code changes wait in the Changes view.'],
  writeCopy: [' Pass path to write a Tonel copy.', ''],
} satisfies Record<string, Wording>;

type Wording = [forAgent: string, forPerson: string];

/** The advice that the bridge gives. A test holds its sources to these words. */
export const BRIDGE_WORDINGS: Wording[] = [
  [' Pass force to do so.', ''],
  [' Pass force to replace it.', ''],
];

/** The words to put in a message. */
export const advice = Object.fromEntries(
  Object.entries(WORDINGS).map(([name, [forAgent]]) => [name, forAgent]),
) as Record<keyof typeof WORDINGS, string>;

export function withAdviceForPerson(message: string): string {
  return [...Object.values(WORDINGS), ...BRIDGE_WORDINGS].reduce(
    (text, [forAgent, forPerson]) => text.replaceAll(forAgent, forPerson),
    message,
  );
}
