package dev.handset.rules.editing

import dev.handset.rules.Rule
import dev.handset.rules.RuleCheck
import dev.handset.schema.InvalidValue
import dev.handset.schema.Place
import dev.handset.schema.Problem
import dev.handset.schema.parseSpan
import dev.handset.schema.parseTimeOfDay
import dev.handset.schema.textAt
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.json.JsonNull

/** A draft has either its [rule], or [problems] by the place of the part or the page that each is about. */
data class DraftVerdict(val rule: Rule?, val problems: Map<Place, Words> = emptyMap())

/** [RuleCheck] has the last word. What a field shows by itself is found first, so that all of it is said at once. */
fun RuleCheck.verdictOn(draft: RuleDraft, form: RuleForm, isTaken: (name: String) -> Boolean): DraftVerdict {
    val problems = buildMap {
        if (isTaken(draft.name)) put(RULE_NAME, words("fault_name_taken", "Another automation has this name."))
        for (part in form.top.allParts) {
            if (part is FormPart.Input) part.fault(form.labels)?.let { put(part.place, it) }
            if (part is FormPart.Adder && part.isNeeded) put(part.place, words("fault_add_one", "Add at least one."))
        }
    }
    if (problems.isNotEmpty()) return DraftVerdict(rule = null, problems)
    return try {
        DraftVerdict(fitToStore(draft.toRule()))
    } catch (invalid: InvalidValue) {
        DraftVerdict(rule = null, invalid.problems.associate { form.top.anchorOf(it, draft) to it.inPlainWords() })
    }
}

private fun FormPart.Input.fault(labels: DataLabels): Words? {
    if (value == null || value == JsonNull) {
        val isChosen = control is InputKind.Choice || control == InputKind.Days
        return if (!isRequired) {
            null
        } else if (isChosen) {
            words("fault_choose", "Choose one.")
        } else {
            FILL_IN
        }
    }
    if (labels.spansIn(text).isNotEmpty()) return null
    return when (control) {
        is InputKind.Number -> control.faultOf(text)
        is InputKind.Text -> control.maxLength?.takeIf { most -> text.count { !it.isLowSurrogate() } > most }
            ?.let { words("fault_long", "This can have at most {most} characters.", "most" to it) }
        InputKind.Span -> words("fault_number", "Give a number.").takeIf { parseSpan(text) == null }
        // A wait may be until a date too.
        InputKind.TimeOfDay -> NO_TIME.takeIf { parseTimeOfDay(text) == null && place.steps.last() != "until" }
        else -> null
    }
}

private fun InputKind.Number.faultOf(text: String): Words? {
    val number = read(text)?.toDouble() ?: text.toDoubleOrNull()?.takeIf { it % 1 == 0.0 }
        ?: return if (isWhole) words("fault_whole", "Give a whole number.") else words("fault_number", "Give a number.")
    if (range == null || (number >= range.first && number <= range.last)) return null
    return words("fault_range", "Give a number from {least} to {most}.", "least" to range.first, "most" to range.last)
}

/** The nearest place to the problem's own that a page shows. */
private fun FormPage.anchorOf(problem: Problem, draft: RuleDraft): Place {
    val parts = allParts
    val shown = parts.mapNotNull { it.place }
    val place = draft.placeOfGrant(problem.place) ?: problem.exactPlace(shown)
    val holder = shown.filter { place.isWithin(it) }.maxByOrNull { it.steps.size } ?: Place()
    if (holder == place && place in parts.filterIsInstance<FormPart.Input>().map { it.place }) return place
    // Conditions are complained of as a whole, though the sentence quotes what one of their fields holds.
    val quoted = QUOTED_DATA.find(problem.sentence)?.value ?: return holder
    return parts.find { it is FormPart.Input && it.place.isWithin(place) && quoted in it.text }?.place ?: holder
}

/** A granted tool shows as its step, or as its page among the agent's. Null for any other [place]. */
private fun RuleDraft.placeOfGrant(place: Place): Place? {
    val index = place.steps.lastOrNull() as? Int
    val tool = index?.takeIf { place.parent == ALLOWED }?.let(grantedTools::getOrNull) ?: return null
    return if (usesAgent) PINNED + tool else stepPlaces().find { this[it].textAt("tool") == tool }
}

/** A lone trigger has no index, and a tool or a pin names its argument only in the sentence. */
private fun Problem.exactPlace(shown: List<Place>): Place {
    val steps = place.steps
    if (steps.firstOrNull() == "trigger" && steps.getOrNull(1) is String) {
        return Place(listOf("trigger", 0) + steps.drop(1))
    }
    val named = NAMED.find(sentence)?.let { place + it.groupValues[1] }
    return named?.takeIf { it in shown } ?: place
}

private val NAMED = Regex("""(?:is wrong:|an argument of) ([A-Za-z0-9_]+)""")
private val QUOTED_DATA = Regex("""\{[^\{\}]+\}""")
