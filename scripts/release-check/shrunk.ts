import { spawnSync } from 'node:child_process'
import { globSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { gradle, jdkHome } from '../gradle.ts'
import { ROOT, succeeds } from '../shell.ts'
import { SetupError } from '../toolchain.mjs'

const PRODUCT = join(ROOT, 'build/handset')
const WORK = join(ROOT, 'build/release-check')
const SHRINKER = join(WORK, 'shrinker')
const SHRUNK = join(WORK, 'shrunk.jar')

const RULES = [
  join(SHRINKER, 'proguard-common.txt'),
  join(SHRINKER, 'proguard-optimizations.txt'),
  join(ROOT, 'androidApp/proguard-rules.pro'),
  join(import.meta.dirname, 'desktop.pro'),
]

/** Only the desktop has these, and they find their parts by name, so they stay whole. */
const NOT_IN_THE_APP =
  /modelcontextprotocol|pdfbox|fontbox|twelvemonkeys|commons-logging|jsoup|slf4j|skiko-awt-runtime|sqlite-jdbc/

/** The desktop's Ktor server reflects on Kotlin's own classes. These come last, so shrunk code does not use them. */
const FOR_REFLECTION = /kotlin-(stdlib|reflect)-\d/

function java(): string {
  return join(jdkHome(), 'bin/java')
}

export function fetchShrinker(): void {
  if (!succeeds(gradle('--project-dir', import.meta.dirname, 'fetchShrinker'))) {
    throw new SetupError('R8 could not be fetched, for the reason above.')
  }
}

/** Shrinks the built desktop program to class files, and returns the class path that runs them. */
export function shrinkProduct(): string[] {
  const jars = globSync('lib/*.jar', { cwd: PRODUCT }).toSorted()
  const named = (wanted: (name: string) => boolean): string[] => jars.filter(wanted).map(jar => join(PRODUCT, jar))
  const whole = named(name => NOT_IN_THE_APP.test(name))
  const program = named(name => !NOT_IN_THE_APP.test(name) && !name.includes('kotlin-reflect'))
  const args = [
    ['--release', '--classfile', '--no-desugaring', '--lib', jdkHome()],
    ['--output', SHRUNK, '--pg-map-output', join(WORK, 'mapping.txt')],
    ...RULES.map(file => ['--pg-conf', file]),
    ...whole.map(jar => ['--classpath', jar]),
    program,
  ].flat()
  rmSync(SHRUNK, { force: true })
  // On two cores, the optimising compiler costs a short-lived JVM more than it saves.
  const jvm = ['-Xmx4g', '-XX:+UseParallelGC', '-XX:TieredStopAtLevel=1', '-cp', join(SHRINKER, 'r8.jar')]
  // It notes each Android rule that matches nothing here, so its output is shown only if it fails.
  const r8 = spawnSync(java(), [...jvm, 'com.android.tools.r8.R8', ...args], { encoding: 'utf8', maxBuffer: Infinity })
  if (r8.status !== 0) throw new SetupError(`${r8.stderr}\nR8 failed, for the reason above.`)
  return [SHRUNK, ...whole, ...named(name => FOR_REFLECTION.test(name))]
}

/** Whether all the scenarios in `folder` pass. */
export function runScenarios(classPath: string[], folder = 'desktopHarness/scenarios'): boolean {
  const options = [
    '--enable-native-access=ALL-UNNAMED',
    '-Djava.awt.headless=true',
    `-Dhandset.engine=${join(PRODUCT, 'engine/main.mjs')}`,
    `-Dorg.sqlite.lib.path=${join(PRODUCT, 'native', process.arch === 'arm64' ? 'aarch64' : 'x86_64')}`,
    '-Dhandset.terminal=false',
    '-Dio.ktor.server.engine.ShutdownHook=false',
  ]
  const program = ['-cp', classPath.join(delimiter), 'dev.handset.desktop.MainKt']
  const env = { LC_ALL: 'C.UTF-8', HANDSET_HOME: join(WORK, 'home') }
  return succeeds({ argv: [java(), ...options, ...program, 'test', '--audit', folder], env }, 1)
}
