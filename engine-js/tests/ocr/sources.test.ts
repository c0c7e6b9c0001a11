import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { charactersIn } from '../../src/ocr/dictionary.ts'
import { download, hubAt } from '../../src/ocr/download.ts'
import { modelsIn } from '../../src/ocr/folder.ts'
import { sha256Of } from '../../src/ocr/store.ts'
import { serveOnLoopback } from '../support/loopback.ts'
import { scratchFolder } from './support.ts'

const CONTENT = { detector: 'd'.repeat(300), recogniser: 'r'.repeat(600), dictionary: 'c'.repeat(100) }
const PINS = Object.fromEntries(
  Object.entries(CONTENT).map(([role, text]) => [
    role,
    { path: `maker/model/resolve/abc/${role}`, bytes: text.length, sha256: sha256Of(Buffer.from(text)) },
  ]),
)

test('a download follows the hub to its storage, and reports its progress', async () => {
  const hub = await serveOnLoopback(({ url }, response) => {
    const role = url.split('/').at(-1)
    if (url.startsWith('/storage/')) response.end(CONTENT[role])
    else if (url === `/mirror/${PINS[role].path}`) response.writeHead(302, { location: `/storage/${role}` }).end()
    else response.writeHead(404).end()
  })
  const progress = []
  const files = await download(hubAt(`${hub}/mirror/`), PINS, step => progress.push(step))
  expect(files.recogniser).toEqual({ name: 'maker/model/recogniser', content: Buffer.from(CONTENT.recogniser) })
  expect(progress).toEqual([0, 300, 900, 1000].map(bytes => ({ bytes, total: 1000 })))
})

test.each([
  ['other bytes', response => response.end('x'.repeat(300)), 'does not match its checksum'],
  ['more, without an end', response => response.write(`${CONTENT.detector}more`), 'does not match its checksum'],
  ['a refusal', response => response.writeHead(403).end(), 'it answered HTTP 403. Try a mirror'],
  ['a broken connection', response => response.write('d', () => response.destroy()), 'could not be downloaded'],
])('a download that gets %s fails', async (_, answer, message) => {
  const hub = await serveOnLoopback((_request, response) => answer(response))
  await expect(download(hub, PINS, () => {})).rejects.toThrow(message)
})

test('a mirror is taken as people type it', () => {
  expect([' mirror.example ', 'https://mirror.example/'].map(hubAt)).toEqual(Array(2).fill('https://mirror.example'))
  for (const wrong of ['', 'file:///etc', 'two words', 'https://me:secret@mirror.example']) {
    expect(() => hubAt(wrong)).toThrow('A mirror must be a plain web address')
  }
})

function folderWith(files) {
  const folder = scratchFolder()
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

test("a folder may hold the maker's two repositories", () => {
  const characters = ["'!'", "''''", "'1'", 'y', '~', '\u3000', '中']
  const { detector, dictionary } = modelsIn(
    folderWith({
      'PP-OCRv6_tiny_det_onnx/inference.onnx': 'finds',
      'PP-OCRv6_tiny_det_onnx/inference.yml': 'PostProcess: {name: DBPostProcess}',
      'PP-OCRv6_tiny_rec_onnx/inference.onnx': 'spells',
      'PP-OCRv6_tiny_rec_onnx/inference.yml': `PostProcess:\n  character_dict:\n  - ${characters.join('\n  - ')}\n`,
    }),
  )
  expect(detector.content.toString()).toBe('finds')
  expect(charactersIn(dictionary)).toEqual(['!', "'", '1', 'y', '~', '\u3000', '中'])
})

test('a dictionary may be inside the model, or a list with any line ends', () => {
  const listed = 'a\n'.repeat(100)
  const model = Buffer.from(`graph\x0a\x09character\x12\xc8\x01${listed}\x72more`, 'latin1')
  expect(charactersIn(modelsIn(folderWith({ 'det.onnx': '', 'rec.onnx': model })).dictionary)).toHaveLength(100)
  const apart = folderWith({ 'det.onnx': '', 'rec.onnx': '', 'ppocr_dict.txt': '\uFEFFa\r\n\u3000\r\n' })
  expect(charactersIn(modelsIn(apart).dictionary)).toEqual(['a', '\u3000'])
})

test.each([
  [{ 'direction.onnx': '' }, 'has no detection model'],
  [
    { 'det.onnx': '', 'a_rec.onnx': '', 'b_rec.onnx': '' },
    'more than one recognition model: a_rec.onnx and b_rec.onnx',
  ],
  [{ 'det.onnx': '', 'rec.onnx': '' }, 'has no dictionary'],
  [{ 'det.onnx': 'version https://git-lfs.github.com/spec/v1' }, 'det.onnx is only a pointer of Git LFS'],
])('a folder that will not do is explained: %j', (files, message) => {
  expect(() => modelsIn(folderWith(files))).toThrow(message)
})
