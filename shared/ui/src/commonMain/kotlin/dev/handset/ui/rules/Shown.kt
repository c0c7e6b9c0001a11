package dev.handset.ui.rules

import dev.handset.ui.words.localized
import dev.handset.words.Words
import dev.handset.words.harmless

/** Sentences hold an imported file's texts and a stranger's, which must not reorder the line that they stand in. */
internal fun Words.shown() = harmless(localized())
