package dev.handset.ui.rules.editor

import dev.handset.capability.ServerTools
import dev.handset.rules.editing.DraftSource
import dev.handset.rules.editing.KeptDraft
import dev.handset.rules.editing.ReplacedRule
import dev.handset.rules.editing.RuleDraft
import dev.handset.rules.templates.RULE_TEMPLATES
import dev.handset.rules.templates.RuleTemplate
import dev.handset.schema.Place
import kotlinx.serialization.json.JsonElement

/** One draft, and where the person is in it. It stands for [replaces], as that was when it was opened. */
internal data class Editing(
    val draft: RuleDraft,
    val replaces: ReplacedRule? = null,
    /** Set while only its blanks are shown. */
    val template: RuleTemplate? = null,
    val source: DraftSource? = null,
    val opened: RuleDraft = draft,
    val serverTools: ServerTools = emptyMap(),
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

    val kept get() = KeptDraft(draft, opened, replaces, template?.title?.key, source)

    fun typed(changes: Map<Place, JsonElement?>): Editing {
        val all = changes.flatMap { (place, value) ->
            (template?.placesFilledBy(place) ?: listOf(place)).map { it to value }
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

internal fun KeptDraft.resumed() =
    Editing(draft, replaces, RULE_TEMPLATES.find { it.title.key == template }, source, opened)
