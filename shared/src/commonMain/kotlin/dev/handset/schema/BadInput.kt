package dev.handset.schema

import dev.handset.words.WordedException
import dev.handset.words.Words
import dev.handset.words.verbatim
import okio.Path

/** Something that the user gave is wrong. The message is for them, and says what and how to mend it. */
open class BadInput(words: Words) : WordedException(words) {
    /** For what is said only in English, such as a mistake in a YAML file or on the command line. */
    constructor(message: String) : this(verbatim(message))
}

class BadLine(file: Path, val line: Int, val why: String) : BadInput("$file:$line: $why")
