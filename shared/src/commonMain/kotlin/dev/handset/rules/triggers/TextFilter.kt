package dev.handset.rules.triggers

import dev.handset.rules.RuleMistakes
import dev.handset.rules.TriggerData
import dev.handset.rules.reject
import dev.handset.rules.wording.patternInWords
import dev.handset.schema.BadPattern
import dev.handset.schema.textPatternOf
import dev.handset.words.Words
import dev.handset.words.words

/** A trigger's `matches`. With no [source] every text passes, and with a bad one none does. */
internal class TextFilter(private val source: String?) {
    private var complaint: String? = null
    private val pattern = try {
        source?.let(::textPatternOf)
    } catch (bad: BadPattern) {
        complaint = bad.complaint
        null
    }

    val dataNames: List<String> get() = pattern?.groupNames.orEmpty()

    /** What its named groups take from [text]. Null if that does not pass. */
    fun dataIn(text: String): TriggerData? = if (source == null) emptyMap() else pattern?.groupsIn(text.take(MAX_TEXT))

    /** [given] is the data that the trigger has anyway. Throws `InvalidValue`. */
    fun check(given: Set<String>) {
        val place = placeOfField("matches")
        complaint?.let { reject(place, it, RuleMistakes.pattern) }
        val taken = dataNames.find { it in given || it == "time" } ?: return
        val clash = "names a group $taken, but the trigger gives {trigger.$taken} itself. Name it otherwise"
        reject(place, clash, RuleMistakes.groupName)
    }

    /** A rule's sentences have the exact pattern on a line of its own. */
    fun inWordsAfter(trigger: Words): Words {
        val what = patternInWords(source ?: return trigger)
            ?: return words("trigger_matching", "{trigger}, if its text fits a pattern", "trigger" to trigger)
        return words("trigger_having", "{trigger}, if its text has {what}", "trigger" to trigger, "what" to what)
    }
}

/** A longer text is cut. */
internal const val MAX_TEXT = 4_000
internal const val MATCHES_DOC = "a regex on the text; (?i) ignores case. (?<code>\\d+) gives {trigger.code}."
