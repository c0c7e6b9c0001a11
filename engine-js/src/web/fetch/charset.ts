import { TextDecoder } from 'node:util'

const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' }
/** How far a browser looks for a document's own declaration. */
const HEAD_BYTES = 1024
const DECLARATION = /<meta\s[^>]*?charset\s*=\s*["']?([\w-]+)|^<\?xml\s[^>]*?encoding\s*=\s*["']([\w-]+)/i

/**
 * Chooses as a browser does: by the byte order mark, the header, and then what a page or XML file says of itself.
 * A name that is no character set, such as "utf8mb4", is passed over.
 */
export function decoderFor(body: Buffer, fromHeader: string | null, isMarkup: boolean): TextDecoder {
  const start = body.toString('hex', 0, 3)
  const fromMark = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark))?.[1]
  const declared = isMarkup ? DECLARATION.exec(body.toString('latin1', 0, HEAD_BYTES)) : null
  // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
  const fromMarkup = (declared?.[1] ?? declared?.[2])?.replace(/^utf-16.*/i, 'utf-8')
  return named(fromMark) ?? named(fromHeader) ?? named(fromMarkup) ?? new TextDecoder()
}

function named(charset: string | null | undefined): TextDecoder | undefined {
  try {
    return charset ? new TextDecoder(charset) : undefined
  } catch {
    return undefined
  }
}
