package dev.handset.schema

import dev.handset.words.Words

/**
 * One thing wrong with a document, at its exact [place]. Its [sentence] is for the model and for the author of a file,
 * and names their keys. [words] say it beside a form's field, and are null for what no form allows.
 */
class Problem(val place: Place, val words: Words? = null, private val sentenceAt: (Place) -> String) {
    val sentence: String get() = sentenceAt(place)

    /** For a problem of a part that was checked by itself, and that stands at [outer]. */
    fun within(outer: Place) = Problem(Place(outer.steps + place.steps), words, sentenceAt)
}

/** [complaint] continues a sentence that begins with the place. */
fun problemAt(place: Place, complaint: String, words: Words? = null) =
    Problem(place, words) { "$it $complaint" + if (complaint.last() in ".?") "" else "." }

class InvalidValue(val problems: List<Problem>) : Exception(problems.joinToString(" ") { it.sentence })
