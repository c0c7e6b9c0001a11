import { androidGradle, androidSdk } from './android-sdk.ts'
import { readOptions } from './options.ts'
import { fetchShrinker, runScenarios, shrinkProduct } from './release-check/shrunk.ts'
import { succeeds, task } from './shell.ts'
import { buildProduct } from './steps.ts'
import { ANDROID_TESTS } from './test-names.ts'
import { progress, SetupError } from './toolchain.mjs'

task(() => {
  readOptions('release-check', {})
  buildProduct()
  progress('Running Android lint on the app and the shared modules')
  if (!succeeds(androidGradle(androidSdk(), ':androidApp:lintDebug', '-Phandset.lintShared'))) {
    throw new SetupError('Android lint failed, for the reason above.')
  }
  progress('Running all of the app’s tests on both Android versions')
  if (!succeeds(androidGradle(androidSdk(), ANDROID_TESTS, '-Phandset.everyApi'))) {
    throw new SetupError('The Android tests failed, for the reason above.')
  }
  fetchShrinker()
  progress('Shrinking the desktop program with the app’s R8 and rules (a few minutes)')
  const classPath = shrinkProduct()
  progress('Running the scenarios on what is left')
  if (!runScenarios(classPath)) {
    throw new SetupError(
      'Not every scenario passes on R8’s output. If `npm test` passes, androidApp/proguard-rules.pro lacks a rule. ' +
        'build/release-check/mapping.txt reads the stack traces.',
    )
  }
})
