package dev.handset.rules.editing

import dev.handset.rules.BRACED_NAME
import dev.handset.rules.OF_ITS_TRIGGER
import dev.handset.rules.wording.dataLabelOf
import dev.handset.rules.wording.ofCallerIf
import dev.handset.words.Words
import dev.handset.words.capitalised
import dev.handset.words.verbatim
import dev.handset.words.words

/** A placeholder in a text, with its plain name. */
data class DataSpan(val range: IntRange, val label: Words)

/** The plain names of a draft's placeholders. [results] has the title of each step that names its result. */
data class DataLabels(private val results: Map<String, Words> = emptyMap(), private val isCaller: Boolean = false) {
    fun spansIn(text: String): List<DataSpan> = BRACED_NAME.findAll(text).mapNotNull { found ->
        labelOf(found.groupValues[1])?.let { DataSpan(found.range, it) }
    }.toList()

    /** Null where the braces are only text. */
    internal fun labelOf(name: String): Words? {
        val part = name.substringAfter('.', "").ifEmpty {
            null
        }?.let { dataLabelOf(it).ofCallerIf(isCaller).capitalised() }
        if (name.startsWith(OF_ITS_TRIGGER)) return part
        if (name == "any") return words("insert_any", "Any value")
        val step = "step" to (results[name.substringBefore('.')] ?: return null)
        if (part == null) return words("insert_result", "Result of “{step}”", step)
        return words("insert_part", "{part} from “{step}”", "part" to part, step)
    }

    internal fun inWords(text: String): Words {
        val span = spansIn(text).firstOrNull() ?: return verbatim(text)
        val around =
            arrayOf("before" to text.take(span.range.first), "after" to inWords(text.drop(span.range.last + 1)))
        return words("insert_in_text", "{before}[{data}]{after}", "data" to span.label, *around)
    }
}
