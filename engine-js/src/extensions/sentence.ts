export const MAX_QUOTED = 400

/** Other people's words as the end of one of our sentences: on one line, short, and with one full stop. */
export function sentenceEnd(text: string): string {
  const line = text.replace(/\s+/g, ' ').slice(0, MAX_QUOTED)
  return `${line.replace(/[. ]+$/, '')}.`
}
