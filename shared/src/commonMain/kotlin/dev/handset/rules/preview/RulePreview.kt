package dev.handset.rules.preview

import dev.handset.words.Words
import dev.handset.words.words

/** What a rule would do. It may hold private data, so it is only shown to the person, and is never stored or sent. */
data class RulePreview(
    /** What was taken to set it off, and whether it could run then. */
    val occasion: List<PreviewLine> = emptyList(),
    val steps: List<PreviewLine> = emptyList(),
    val week: List<PreviewLine> = emptyList(),
    val cost: List<PreviewLine> = emptyList(),
    val conflicts: List<PreviewLine> = emptyList(),
) {
    val sections: List<PreviewSection>
        get() = listOf(
            PreviewSection(words("preview_run", "Tried on a copy of this phone"), occasion + steps),
            PreviewSection(words("preview_week", "The next seven days"), week),
            PreviewSection(words("preview_cost", "Cost"), cost),
            PreviewSection(words("preview_conflicts", "With your other automations"), conflicts),
        ).filter { it.lines.isNotEmpty() }

    companion object {
        fun missing(why: Words) = RulePreview(
            listOf(PreviewLine(words("preview_missing", "It could not be rehearsed."), Finding.Unknown, listOf(why))),
        )

        val TOO_SLOW = missing(words("preview_too_slow", "The rehearsal took too long."))
    }
}

data class PreviewSection(val title: Words, val lines: List<PreviewLine>)

/** A line with no [finding] only informs. */
data class PreviewLine(val text: Words, val finding: Finding? = null, val details: List<Words> = emptyList())

enum class Finding(val wording: Words) {
    Works(words("finding_works", "Works")),
    Fails(words("finding_fails", "Would fail")),
    Unknown(words("finding_unknown", "Not rehearsed")),
    Warning(words("finding_warning", "Warning")),
}
