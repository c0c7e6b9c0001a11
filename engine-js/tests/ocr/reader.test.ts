import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { modelsIn } from '../../src/ocr/folder.ts'
import { inRows } from '../../src/ocr/reading-order.ts'
import { regionsOf } from '../../src/ocr/regions.ts'
import { install, installedReader } from '../../src/ocr/store.ts'
import { startRuntime, TEST_MODELS, tickets } from './support.ts'

const folder = mkdtempSync(join(tmpdir(), 'handset-ocr'))
const files = modelsIn(TEST_MODELS)
const ROWS = [['Your tickets'], ['北京南站到上海虹桥'], ['Total', '$128.00'], ['Cancel', 'Pay']]
let reader, installed

beforeAll(async () => {
  startRuntime()
  writeFileSync(join(folder, `${'0'.repeat(64)}.ocr`), 'an earlier model')
  installed = await install(folder, TEST_MODELS, files)
  reader = await installedReader(folder)
}, 60_000)

afterAll(() => rmSync(folder, { recursive: true }))

const rowsOf = lines => Object.values(Object.groupBy(lines, line => line.row)).map(row => row.map(line => line.text))

test('a screen is read in rows, in English and Chinese, each line at its place', async () => {
  const lines = await reader.read(await tickets(), 'screen')
  expect(rowsOf(lines)).toEqual(ROWS)
  const { left, top, right, bottom, confidence } = lines.at(-1)
  expect(Math.abs((left + right) / 2 - 400)).toBeLessThan(8)
  expect(Math.abs((top + bottom) / 2 - 622)).toBeLessThan(8)
  expect(confidence).toBeGreaterThan(0.8)
})

test('a page that lies askew on its side is read the same', async () => {
  expect(rowsOf(await reader.read(await tickets(277), 'page'))).toEqual(ROWS)
})

test('a picture of one pixel has no text', async () => {
  expect(await reader.read({ width: 1, height: 1, pixels: new Uint8Array(1) }, 'page')).toEqual([])
})

test('regions do not join across the edge of the picture, and faint ones are dropped', () => {
  const [width, height] = [20, 12]
  const chanceAt = (x, y) => (y < 4 ? (x < 6 || x >= 14 ? 0.9 : 0) : y >= 8 ? 0.3 : 0)
  const values = Float32Array.from({ length: width * height }, (_, at) => chanceAt(at % width, Math.floor(at / width)))
  const centres = regionsOf({ width, height, values }, { x: 2, y: 3 }, false).map(({ x, y }) => [x, y])
  expect(centres).toEqual([
    [6, 6],
    [34, 6],
  ])
})

test('columns of prose come one after the other, and the rows of a bill stay whole', () => {
  const line = (text, x, row, length) => ({ text, box: { x, y: row * 20, length, thickness: 20, angle: 0 } })
  const four = (first, lineAt) => [0, 1, 2, 3].map(index => lineAt(first + index))
  const page = [
    ...four(1, row => line('right', 460, row, 300)),
    ...four(1, row => line('left', 150, row, 300)),
    line('heading', 300, 5, 200),
    ...four(6, row => line('item', 150, row, 300)),
    ...four(6, row => line('price', 580, row, 60)),
  ]
  const rows = inRows(page, 0).map(row => row.map(({ text }) => text).join(' '))
  expect(rows).toEqual([...four(0, () => 'left'), ...four(0, () => 'right'), 'heading', ...four(0, () => 'item price')])
})

test('an installation records its checksums, and replaces the earlier models', () => {
  expect(installed).toMatchObject({ isPinned: false, dictionary: { name: 'ppocr_keys_v1.txt', bytes: 26_249 } })
  const stored = [installed.detector, installed.recogniser, installed.dictionary].map(file => `${file.sha256}.ocr`)
  expect(readdirSync(folder).toSorted()).toEqual([...stored, 'models.json'].toSorted())
})

test.each([
  ['detector', 'not a model', /^The detection model cannot be used: /],
  ['dictionary', 'a\nb\n', /^The recognition model cannot be used: it knows 6623 characters, and the dictionary has 2/],
])('a wrong %s is refused, and the installed models stay', async (role, content, message) => {
  const before = readFileSync(join(folder, 'models.json'), 'utf8')
  const wrong = { ...files, [role]: { name: 'wrong.txt', content: Buffer.from(content) } }
  await expect(install(folder, 'elsewhere', wrong)).rejects.toThrow(message)
  expect(readFileSync(join(folder, 'models.json'), 'utf8')).toBe(before)
})

test('a model that has changed on the disk is not loaded', async () => {
  writeFileSync(join(folder, `${installed.dictionary.sha256}.ocr`), 'changed')
  await expect(installedReader(folder)).rejects.toThrow('The OCR models are damaged, and must be installed again.')
})
