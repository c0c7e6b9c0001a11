import * as z from 'zod'

const path = z.string().min(1)
const side = z.int().min(1).max(16_384)
const count = z.int().nonnegative()

export const Kind = z.enum(['screen', 'page'])
export type Kind = z.infer<typeof Kind>

export const Line = z.object({
  text: z.string(),
  /** The chance of its least sure letter or digit. */
  confidence: z.number(),
  /** Lines that stand side by side share it. */
  row: count,
  left: count,
  top: count,
  right: count,
  bottom: count,
})
export type Line = z.infer<typeof Line>

const StoredFile = z.object({ name: z.string(), bytes: count, sha256: z.string().regex(/^[0-9a-f]{64}$/) })
export type StoredFile = z.infer<typeof StoredFile>

/** `models.json`, which the host reads too. */
export const Installed = z.object({
  /** The folder, or the address of the hub. */
  source: z.string(),
  /** Whether the checksums are those of the maker's files that Handset would download. */
  isPinned: z.boolean(),
  detector: StoredFile,
  recogniser: StoredFile,
  dictionary: StoredFile,
})
export type Installed = z.infer<typeof Installed>

/** Requests that the reader answers. `folder` is where the models are kept. */
export const readerRequests = {
  'ocr/read': {
    params: z.object({ folder: path, kind: Kind, width: side, height: side, grey: z.string() }),
    result: z.object({ lines: z.array(Line) }),
  },
  'ocr/download': { params: z.object({ folder: path, hub: z.string() }), result: Installed },
  'ocr/copy': { params: z.object({ folder: path, from: path }), result: Installed },
}

export const Progress = z.object({ bytes: count, total: count })
export type Progress = z.infer<typeof Progress>
