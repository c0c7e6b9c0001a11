// Measures how many labels of real screenshots the bundled reader finds. docs/ocr.md has the method and the figures.
import { spawn } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { readerRequests } from '../engine-js/src/ocr/methods.ts'
import { Peer } from '../engine-js/src/wire/peer.ts'
import { median } from './bench/report.ts'
import { isRead, screensIn, type Label, type Screen } from './ocr-score/labels.ts'
import { readOptions } from './options.ts'
import { ROOT, task, UsageError } from './shell.ts'
import { bundleEngine } from './steps.ts'

const USAGE = 'Usage: npm run ocr-score -- --models FOLDER --screens FOLDER [--sample 40] [--misses]'

function shareRead(labels: { isRead: boolean }[]): string {
  const read = labels.filter(label => label.isRead).length
  return `${read} of ${labels.length} (${Math.round((read * 100) / labels.length)}%)`
}

/** Spread evenly, so that a run can be repeated. */
function sampleOf(screens: Screen[], size: number): Screen[] {
  const count = Math.min(size, screens.length)
  return Array.from({ length: count }, (_, index) => screens[Math.floor((index * screens.length) / count)] ?? []).flat()
}

/** Only Linux tells these of another process. */
function usageOf(pid: number | undefined): { cpuMs: number; peakMb: number } {
  if (!existsSync(`/proc/${pid}`)) return { cpuMs: NaN, peakMb: NaN }
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11) ?? []
  const peakKib = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]
  return { cpuMs: (Number(user) + Number(system)) * 10, peakMb: Math.round((Number(peakKib) * 1024) / 1e6) }
}

async function withReader<T>(use: (peer: Peer, pid: number | undefined) => Promise<T>): Promise<T> {
  const child = spawn(process.execPath, [join(ROOT, 'build/engine/ocr.mjs')], { stdio: ['pipe', 'pipe', 'inherit'] })
  const peer = new Peer(child.stdin)
  void peer.listen(child.stdout, { request: async () => ({}), notification() {} })
  return use(peer, child.pid).finally(() => child.kill())
}

async function score(peer: Peer, pid: number | undefined, folder: string, screens: Screen[], showsMisses: boolean) {
  const results: (Label & { isRead: boolean })[] = []
  const times: { cpuMs: number; wallMs: number }[] = []
  for (const { picture, labels } of screens) {
    const { data, info } = await sharp(picture).removeAlpha().greyscale().raw().toBuffer({ resolveWithObject: true })
    const params = { folder, kind: 'screen', width: info.width, height: info.height, grey: data.toString('base64') }
    const [cpuBefore, start] = [times.length === 0 ? 0 : usageOf(pid).cpuMs, performance.now()]
    const { lines } = readerRequests['ocr/read'].result.parse(await peer.request('ocr/read', params))
    times.push({ cpuMs: usageOf(pid).cpuMs - cpuBefore, wallMs: Math.round(performance.now() - start) })
    const scored = labels.map(label => ({ ...label, isRead: isRead(label, lines) }))
    const missed = scored.filter(label => !label.isRead && !label.isCovered).map(({ text }) => text)
    if (showsMisses && missed.length > 0) console.log(picture, `(${labels.length} labels)`, JSON.stringify(missed))
    results.push(...scored)
  }
  for (const isChinese of [false, true]) {
    const labels = results.filter(label => label.isChinese === isChinese)
    const shares = `${shareRead(labels.filter(label => !label.isCovered))}, or with covered ones ${shareRead(labels)}`
    if (labels.length > 0) console.log(`${isChinese ? 'Chinese' : 'Other'} labels read: ${shares}`)
  }
  const [cpu, wall] = [times.map(time => time.cpuMs), times.map(time => time.wallMs)]
  console.log(`The first of ${screens.length} screens, with the start: ${cpu[0]} ms of CPU, ${wall[0]} ms in all`)
  console.log(`The median screen: ${median(cpu)} ms of CPU, ${median(wall)} ms in all`)
  console.log(`Peak memory: ${usageOf(pid).peakMb} MB`)
}

task(async () => {
  const { flags, values } = readOptions('ocr-score', { flags: ['misses'], values: ['models', 'screens', 'sample'] })
  const size = Number(values.sample ?? 40)
  if (!values.models || !values.screens || !(size >= 1)) throw new UsageError(USAGE)
  const screens = sampleOf(screensIn(values.screens), size)
  if (screens.length === 0) throw new UsageError(`${values.screens} has no state_*.json with its screen_*.png or .jpg.`)
  bundleEngine()
  const folder = mkdtempSync(join(tmpdir(), 'handset-ocr'))
  try {
    await withReader(peer => peer.request('ocr/copy', { folder, from: values.models }))
    await withReader((peer, pid) => score(peer, pid, folder, screens, flags.has('misses')))
  } finally {
    rmSync(folder, { recursive: true })
  }
})
