package dev.handset.rules

import dev.handset.rules.wording.grantInWords
import dev.handset.rules.wording.titleOf
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.listed
import dev.handset.words.uncapitalised
import dev.handset.words.words
import kotlinx.serialization.Serializable

/** Leave that a rule needs and lacks. [mended] is the rule with it, or null if the rule must be rewritten. */
@Serializable
data class Shortfall(val why: Words, val mended: Rule?) {
    /** All that the person agrees to by taking [mended] for [rule]. */
    fun grantInWords(rule: Rule): Words {
        if (mended == null) return words("shortfall_rewrite", "No grant can mend that, so it must be changed.")
        val grants = mended.grantedTools.map(mended::grantInWords) - rule.grantedTools.map(rule::grantInWords).toSet()
        val touches = (mended.commitments - rule.commitments.toSet()).map { it.inWords() }
        val withdrawn = (rule.grantedTools - mended.grantedTools.toSet()).map { titleOf(it).uncapitalised() }
        val sentences = grants.map { words("shortfall_tools", "It could then {action}.", "action" to it) } +
            touches.map { words("shortfall_touches", "It could then touch {touch}.", "touch" to it) } +
            withdrawn.map { words("shortfall_withdrawn", "It could then no longer {action}.", "action" to it) }
        val rest = words("shortfall_rest", "Anything else is refused, or waits in the outbox.")
        return (sentences + rest).inSequence()
    }
}

/** What [run] was refused and the rule still lacks. */
internal fun Rule.shortfallIn(run: RuleRun): Shortfall {
    val why = words("shortfall_refused", "Its last run lacked {grants}.", "grants" to run.missingGrants.listed())
    return Shortfall(why, run.wanted.fold(this) { rule, wanted -> rule.granting(wanted) })
}
