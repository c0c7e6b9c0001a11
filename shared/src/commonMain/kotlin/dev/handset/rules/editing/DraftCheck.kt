package dev.handset.rules.editing

import dev.handset.rules.Rule
import dev.handset.rules.RuleCheck
import dev.handset.schema.InvalidValue
import dev.handset.schema.Mistakes
import dev.handset.schema.Place
import dev.handset.schema.Scalar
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
            if (part is FormPart.Adder && part.isNeeded) put(part.place, Mistakes.addOne)
        }
    }
    if (problems.isNotEmpty()) return DraftVerdict(rule = null, problems)
    return try {
        DraftVerdict(fitToStore(draft.toRule()))
    } catch (invalid: InvalidValue) {
        val found = invalid.problems.associate { problem ->
            form.top.nearestShown(draft.placeInForm(problem.place)) to
                (problem.words ?: Mistakes.other(problem.sentence))
        }
        DraftVerdict(rule = null, found)
    }
}

private fun FormPart.Input.fault(labels: DataLabels): Words? {
    if (value == null || value == JsonNull) {
        val isChosen = control is InputKind.Choice || control == InputKind.Days
        return (if (isChosen) Mistakes.choose else Mistakes.blank).takeIf { isRequired }
    }
    if (labels.spansIn(text).isNotEmpty()) return null
    return when (control) {
        is InputKind.Number -> control.faultOf(text)
        is InputKind.Text ->
            control.maxLength?.takeIf { most -> text.count { !it.isLowSurrogate() } > most }?.let(Mistakes::tooLong)
        InputKind.Span -> Mistakes.number.takeIf { parseSpan(text) == null }
        // A wait may be until a date too.
        InputKind.TimeOfDay -> Mistakes.time.takeIf { parseTimeOfDay(text) == null && place.steps.last() != "until" }
        else -> null
    }
}

/** What could be read as a number was put into the draft as one. */
private fun InputKind.Number.faultOf(text: String): Words? {
    val number = text.takeIf(Scalar.DECIMAL::matches)?.toDouble()?.takeIf { !isWhole || it % 1 == 0.0 }
        ?: return if (isWhole) Mistakes.wholeNumber else Mistakes.number
    if (range == null || (number >= range.first && number <= range.last)) return null
    return Mistakes.outside(range.first, range.last)
}

private fun FormPage.nearestShown(place: Place): Place =
    allParts.mapNotNull { it.place }.filter { place.isWithin(it) }.maxByOrNull { it.steps.size } ?: Place()

/** A form has even a lone trigger in a list, and shows a granted tool as its step or as its page among the agent's. */
private fun RuleDraft.placeInForm(place: Place): Place {
    val steps = place.steps
    if (place.isWithin(TRIGGERS) && steps.getOrNull(1) is String) return Place(TRIGGERS.steps + 0 + steps.drop(1))
    val index = steps.lastOrNull() as? Int
    val tool = index?.takeIf { place.parent == ALLOWED }?.let(grantedTools::getOrNull) ?: return place
    return if (usesAgent) PINNED + tool else stepPlaces().find { this[it].textAt("tool") == tool } ?: place
}
