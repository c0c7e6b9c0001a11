import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm'
import type { Grey } from './picture.ts'

/** How each of a network's three colour planes takes a shade from 0 to 1. */
export type Normalisation = readonly { mean: number; deviation: number }[]

export interface Output {
  values: Float32Array
  dimensions: readonly number[]
}

/** Call it before any network is loaded. One thread leaves the other cores to the app that is being operated. */
export function useRuntime(wasm: Uint8Array): void {
  Object.assign(env.wasm, { wasmBinary: wasm, numThreads: 1 })
}

/** An ONNX model that takes one picture. */
export class Network {
  private readonly session: InferenceSession

  private constructor(session: InferenceSession) {
    this.session = session
  }

  static async load(model: Uint8Array): Promise<Network> {
    return new Network(await InferenceSession.create(model, { logSeverityLevel: 3 }))
  }

  /** The picture is padded on the right to `width`, with zeros as in training. */
  async run(picture: Grey, planes: Normalisation, width = picture.width): Promise<Output> {
    const { height, pixels } = picture
    const input = new Float32Array(planes.length * height * width)
    for (const [plane, { mean, deviation }] of planes.entries()) {
      for (let row = 0; row < height; row++) {
        const start = (plane * height + row) * width
        for (let column = 0; column < picture.width; column++) {
          input[start + column] = ((pixels[row * picture.width + column] ?? 0) / 255 - mean) / deviation
        }
      }
    }
    const tensor = new Tensor('float32', input, [1, planes.length, height, width])
    const [output] = Object.values(await this.session.run({ [this.session.inputNames[0] ?? '']: tensor }))
    if (!(output?.data instanceof Float32Array)) throw new Error('its output is not a tensor of floats')
    return { values: output.data, dimensions: output.dims }
  }
}
