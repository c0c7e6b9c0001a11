import type { GenerateOptions, ToolSchema } from '@deepseek-ai/dsh-llm'
import { Failure } from './failure.ts'

/** The model made a call, and the server did not pass it on as one. */
export class DroppedCall extends Failure {
  constructor(problem: string) {
    super({ code: 'SERVER', problem, advice: 'Try again, or choose another model.' })
  }
}

/** Ollama drops a call to a tool that the request does not declare. After one, a conversation declares them all. */
export class UnloadedTools {
  readonly #namesFor: (request: GenerateOptions) => string[]
  readonly #declaring = new Set<string>()

  constructor(namesFor: (request: GenerateOptions) => string[]) {
    this.#namesFor = namesFor
  }

  /** By name alone, since the schemas would fill a small model's window. A call loads its tool's shelf. */
  declared(request: GenerateOptions): ToolSchema[] {
    if (!this.#declaring.has(keyOf(request))) return []
    return this.#namesFor(request).map(name => ({ name, description: '', parameters: { type: 'object' } }))
  }

  areUndeclared(request: GenerateOptions): boolean {
    return !this.#declaring.has(keyOf(request)) && this.#namesFor(request).length > 0
  }

  declareFromNowOn(request: GenerateOptions): void {
    this.#declaring.add(keyOf(request))
  }
}

function keyOf({ sessionId, provider, model }: GenerateOptions): string {
  return JSON.stringify([sessionId, provider, model])
}
