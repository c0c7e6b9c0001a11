// Imports each DroidBot recording in a folder, replays its paths, and prints the table of docs/recorded-apps.md.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT, task, UsageError } from './shell.ts'
import { SetupError } from './toolchain.mjs'

interface Report {
  app: string
  pages: number
  connected: number
  reached: number
  paths: { arrival: 'listing' | 'point' | 'missed' }[]
}

const HANDSET = join(ROOT, 'build/handset/bin/handset')

function replayed(recording: string, scratch: string): Report {
  const imported = spawnSync(HANDSET, ['apps', 'import', recording, '--out', scratch], { encoding: 'utf8' })
  if (imported.status !== 0) throw new SetupError(imported.stderr.trim())
  // A path that does not arrive makes it exit with 1, and belongs in the table.
  const replay = spawnSync(HANDSET, ['apps', 'replay', join(scratch, 'app.yaml'), '--json'], { encoding: 'utf8' })
  const report: Report | { error: unknown } = JSON.parse(replay.stdout)
  if ('error' in report) throw new SetupError(replay.stderr.trim())
  return report
}

function row(name: string, reports: Report[]): string {
  const sum = (key: 'pages' | 'connected' | 'reached') => reports.reduce((total, report) => total + report[key], 0)
  const paths = reports.flatMap(report => report.paths)
  const arrivals = ['listing', 'point', 'missed'].map(way => paths.filter(path => path.arrival === way).length)
  return `| ${[name, paths.length, ...arrivals, sum('pages'), sum('connected'), sum('reached')].join(' | ')} |`
}

task(() => {
  const folder = process.argv[2]
  if (folder === undefined || !existsSync(folder))
    throw new UsageError('Usage: node scripts/replay-recordings.ts FOLDER')
  if (!existsSync(HANDSET)) throw new SetupError('Run npm run build first.')
  const recordings = readdirSync(folder).filter(name => existsSync(join(folder, name, 'states')))
  if (recordings.length === 0) throw new UsageError(`No folder in ${folder} has DroidBot's states.`)
  const scratch = mkdtempSync(join(tmpdir(), 'handset-recordings-'))
  try {
    console.log('| App | Paths | By the listing | By a point | Missed | Pages | Connected | Reached |')
    console.log(`|${'---|'.repeat(8)}`)
    const reports = recordings.map(name => {
      const report = replayed(join(folder, name), join(scratch, name))
      console.log(row(`\`${report.app}\``, [report]))
      return report
    })
    console.log(row('All', reports))
  } finally {
    rmSync(scratch, { recursive: true })
  }
})
