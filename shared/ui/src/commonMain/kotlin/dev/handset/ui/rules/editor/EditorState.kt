package dev.handset.ui.rules.editor

import androidx.compose.runtime.Immutable
import dev.handset.capability.Need
import dev.handset.rules.Rule
import dev.handset.rules.editing.DataLabels
import dev.handset.rules.editing.DraftSource
import dev.handset.rules.editing.FormOffer
import dev.handset.rules.editing.FormPage
import dev.handset.rules.editing.FormPart
import dev.handset.rules.preview.RulePreview
import dev.handset.schema.Place
import dev.handset.words.Words
import kotlinx.serialization.json.JsonElement

/** A [picker] or a [review] lies over the [page]. [revision] rises when values change by other means than typing. */
@Immutable
data class EditorState(
    val page: FormPage,
    val labels: DataLabels = DataLabels(),
    val stage: EditorStage = EditorStage.Top,
    val problems: Map<Place, Words> = emptyMap(),
    val failedReviews: Int = 0,
    val revision: Int = 0,
    val picker: OfferPicker? = null,
    val review: DraftReview? = null,
    val source: DraftSource? = null,
    val isLocating: Boolean = false,
    val isAskingToLeave: Boolean = false,
    val canUndoRemoval: Boolean = false,
)

enum class EditorStage { Blanks, Top, Part }

/** With a [need], the phone does not let Handset list the [offers]. */
data class OfferPicker(val title: Words, val offers: List<FormOffer>, val need: Need? = null)

/** [rule] would take the place of [before]. [preview] is null while it is rehearsed. */
data class DraftReview(
    val rule: Rule,
    val before: Rule?,
    val change: Words? = null,
    val meanwhile: Meanwhile? = null,
    /** Says that saving ends a run that is waiting. */
    val warning: Words? = null,
    val preview: RulePreview? = null,
    val isRehearsing: Boolean = preview == null,
)

/** What became of the stored rule while its draft was open. */
enum class Meanwhile { Changed, Deleted }

sealed interface EditorEvent {
    /** A null [value] takes the key away. [also] names the step whose result was just inserted. */
    data class SetValue(val place: Place, val value: JsonElement?, val also: Map<Place, JsonElement> = emptyMap()) :
        EditorEvent

    data class SetUsesAgent(val usesAgent: Boolean) : EditorEvent

    data class OpenPart(val place: Place) : EditorEvent

    data class RemoveParts(val places: List<Place>) : EditorEvent

    data object UndoRemoval : EditorEvent

    data class MovePart(val place: Place, val by: Int) : EditorEvent

    data class AddPart(val adder: FormPart.Adder) : EditorEvent

    data class ListKnown(val input: FormPart.Input) : EditorEvent

    data class TakeOffer(val offer: FormOffer) : EditorEvent

    data class AllowListing(val need: Need) : EditorEvent

    data class UseMyPosition(val owner: Place) : EditorEvent

    data object EditEveryPart : EditorEvent

    data object ReviewDraft : EditorEvent

    /** What is saved is the rule that was [seen]. */
    data class SaveDraft(val seen: DraftReview) : EditorEvent

    data object ReplaceNamesake : EditorEvent

    data object KeepBoth : EditorEvent

    data object StepBack : EditorEvent

    data object DiscardDraft : EditorEvent
}
