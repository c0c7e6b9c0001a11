package dev.handset.ui.rules.editor

import dev.handset.rules.StoredRule
import dev.handset.rules.editing.RuleDraft
import dev.handset.rules.templates.RuleTemplate
import dev.handset.schema.Place
import kotlinx.serialization.json.JsonElement

/** One draft, and where the person is in it. It stands for [replaces], as that was when it was opened. */
internal data class Editing(
    val draft: RuleDraft,
    val replaces: StoredRule? = null,
    /** Set while only its blanks are shown. */
    val template: RuleTemplate? = null,
    val source: DraftSource? = null,
    val opened: RuleDraft = draft,
    val trail: List<Place> = emptyList(),
    /** Nothing is marked as wrong before the first review, when most is only not filled in yet. */
    val failedReviews: Int = 0,
    val revision: Int = 0,
    val picker: OfferPicker? = null,
    val review: DraftReview? = null,
    val isLocating: Boolean = false,
    val isAskingToLeave: Boolean = false,
    val beforeRemoval: RuleDraft? = null,
) {
    val isChanged get() = draft != opened

    fun typed(changes: Map<Place, JsonElement?>): Editing {
        val all = changes.flatMap { (place, value) ->
            (template?.placesFilledBy(place) ?: listOf(place)).map {
                it to
                    value
            }
        }
        return copy(draft = draft.with(all.toMap()), beforeRemoval = null, isAskingToLeave = false)
    }

    /** The fields read their values anew. */
    fun revised(new: RuleDraft = draft) = copy(draft = new, revision = revision + 1, beforeRemoval = null)

    /** Null if there is nothing left to step back from, and nothing to lose. */
    fun steppedBack(): Editing? = when {
        isAskingToLeave -> copy(isAskingToLeave = false)
        picker != null -> copy(picker = null)
        // A file opens at its review, so nothing lies under that.
        review != null -> copy(review = null).takeIf { source == null || isChanged }
        trail.isNotEmpty() -> copy(trail = trail.dropLast(1))
        isChanged -> copy(isAskingToLeave = true)
        else -> null
    }
}
