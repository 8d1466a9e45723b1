// Surveys the bridge in a real Pharo. Writes src/smalltalk/receivers.txt, and the whole list to out/needs.txt.
import { importTypeScript } from './lib/typescript.mjs';

const { surveyNeeds } = await importTypeScript('scripts/needs/survey.ts');

try {
  console.log(await surveyNeeds());
} catch (error) {
  console.error(`Nothing was written. ${error.message}`);
  process.exitCode = 1;
}
