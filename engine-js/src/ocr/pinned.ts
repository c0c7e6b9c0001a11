export interface Pin {
  /** On Hugging Face or a mirror of it. */
  path: string
  bytes: number
  sha256: string
}

export type Pins = Record<'detector' | 'recogniser' | 'dictionary', Pin>

const DETECTION = 'PaddlePaddle/PP-OCRv6_tiny_det_onnx/resolve/2ba1506c0380b8f0b03dd142459aac66d4421f6c'
const RECOGNITION = 'PaddlePaddle/PP-OCRv6_tiny_rec_onnx/resolve/2612ab37152ae0a677521bae4e1e3d4fb4cf7c30'

/** The maker's files. docs/ocr.md says where these figures are from. */
export const PINNED: Pins = {
  detector: {
    path: `${DETECTION}/inference.onnx`,
    bytes: 1_780_590,
    sha256: '193bab7a04fca699a6c82e6abb5b81bdb28177f0abd4062552b04908dafb19f8',
  },
  recogniser: {
    path: `${RECOGNITION}/inference.onnx`,
    bytes: 4_462_639,
    sha256: '9ef676d6ed3c88256a2d92c640c44f25b0c40947e111b14b8be8f594091563e6',
  },
  dictionary: {
    path: `${RECOGNITION}/inference.yml`,
    bytes: 55_571,
    sha256: '66170210bad538e83fff3c4a3867e547d6bf20b50d64b20347c4b913f3034ea1',
  },
}
