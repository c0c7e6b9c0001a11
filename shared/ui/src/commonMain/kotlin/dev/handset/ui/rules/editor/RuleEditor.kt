package dev.handset.ui.rules.editor

import dev.handset.capability.Need
import dev.handset.core.Core
import dev.handset.rules.RuleChangedMeanwhile
import dev.handset.rules.editing.DraftVerdict
import dev.handset.rules.editing.FormOffer
import dev.handset.rules.editing.FormPart
import dev.handset.rules.editing.RULE_NAME
import dev.handset.rules.editing.ReplacedRule
import dev.handset.rules.editing.RuleForm
import dev.handset.rules.editing.freeRuleName
import dev.handset.rules.editing.verdictOn
import dev.handset.rules.running.warningForWaits
import dev.handset.schema.Place
import dev.handset.ui.state.Work
import dev.handset.ui.state.feedOf
import kotlinx.coroutines.Job
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.update
import kotlinx.serialization.json.JsonPrimitive

/**
 * Holds one draft until it is saved or discarded, and then calls [onEnd] with the id that it was saved under. Edits
 * take effect on the caller's thread, so that they cannot pass each other.
 */
class RuleEditor internal constructor(
    start: Editing,
    private val core: Core,
    private val work: Work,
    private val phone: PhoneFacts,
    private val onChange: () -> Unit,
    private val onEnd: (savedId: String?) -> Unit,
) {
    private val current = MutableStateFlow(start)
    private val steps = work.Lane()
    private var rehearsal: Job? = null
    private var listing: Job? = null
    private var isSaved = false

    internal val editing: StateFlow<Editing> = current

    internal fun feed() = feedOf(current) { state() }

    fun state(): EditorState = with(current.value) {
        val form = form()
        EditorState(
            page = template?.pageIn(form) ?: form.top.follow(trail),
            labels = form.labels,
            stage = when {
                template != null -> EditorStage.Blanks
                trail.isEmpty() -> EditorStage.Top
                else -> EditorStage.Part
            },
            problems = if (failedReviews > 0) verdictIn(form).problems else emptyMap(),
            failedReviews = failedReviews,
            revision = revision,
            picker = picker,
            review = review,
            source = source,
            isLocating = isLocating,
            isAskingToLeave = isAskingToLeave,
            canUndoRemoval = beforeRemoval != null,
        )
    }

    fun on(event: EditorEvent) {
        when (event) {
            is EditorEvent.SetValue -> change { typed(event.also + (event.place to event.value)) }
            is EditorEvent.SetUsesAgent -> change { revised(draft.copy(usesAgent = event.usesAgent)) }
            is EditorEvent.OpenPart -> change { opening(event.place) }
            is EditorEvent.RemoveParts -> change { without(event.places) }
            EditorEvent.UndoRemoval -> change { revised(beforeRemoval ?: draft) }
            is EditorEvent.MovePart -> change { revised(draft.moved(event.place, event.by)) }
            is EditorEvent.AddPart -> add(event.adder)
            is EditorEvent.ListKnown -> listKnown(event.input)
            is EditorEvent.TakeOffer -> take(event.offer)
            is EditorEvent.AllowListing -> allow(event.need)
            is EditorEvent.UseMyPosition -> locate(event.owner)
            EditorEvent.EditEveryPart -> leaveReview { copy(template = null, review = null) }
            EditorEvent.ReviewDraft -> steps.launch { review() }
            is EditorEvent.SaveDraft -> steps.launch { save(event.seen) }
            EditorEvent.ReplaceNamesake -> steps.launch { replaceNamesake() }
            EditorEvent.KeepBoth -> steps.launch { keepBoth() }
            EditorEvent.StepBack -> leaveReview { steppedBack() ?: return onEnd(null) }
            EditorEvent.DiscardDraft -> onEnd(null)
        }
    }

    /** Each time that it is shown, since a server may have been added while it lay aside. */
    internal fun findServerTools() {
        val found = core.serverCatalogue.tools()
        change { copy(serverTools = found) }
    }

    private inline fun change(edit: Editing.() -> Editing) {
        current.update(edit)
        onChange()
    }

    private fun Editing.form() = core.ruleForms.of(draft, serverTools)

    /** The page that is open goes with the last of its cases. */
    private fun Editing.without(places: List<Place>): Editing {
        val rest = revised(draft.with(places.associateWith { null })).copy(beforeRemoval = draft)
        return rest.opening(rest.form().top.follow(trail).place)
    }

    private inline fun leaveReview(edit: Editing.() -> Editing) {
        rehearsal?.cancel()
        listing?.cancel()
        change(edit)
    }

    /** By the whole way there, so that a double tap opens it once. */
    private fun Editing.opening(place: Place?) =
        copy(trail = place?.let(form().top::trailTo) ?: trail, isAskingToLeave = false)

    private fun add(adder: FormPart.Adder) {
        val only = adder.offers.singleOrNull()?.takeIf { it.label == adder.label }
        if (only != null) take(only) else change { copy(picker = OfferPicker(adder.label, adder.offers)) }
    }

    private fun take(offer: FormOffer) {
        listing?.cancel()
        change { typed(offer.changes).revised().copy(picker = null).opening(offer.opens) }
    }

    /** It looks again while a permission is missing, since Android does not say when one is granted. */
    private fun listKnown(input: FormPart.Input) {
        listing?.cancel()
        listing = work.launch { phone.pickersFor(input).collect { change { copy(picker = it) } } }
    }

    private fun allow(need: Need) = work.launch { phone.askFor(need) }

    private fun locate(owner: Place) = work.launch {
        val asked = current.value.revision
        change { copy(isLocating = true) }
        try {
            val position = phone.position() ?: return@launch
            val changes = mapOf(owner + "latitude" to position.latitude, owner + "longitude" to position.longitude)
            // Once parts were moved or removed, the place may be another part's.
            change { if (revision == asked) typed(changes.mapValues { JsonPrimitive(it.value) }).revised() else this }
        } finally {
            change { copy(isLocating = false) }
        }
    }

    private fun Editing.isTaken(name: String) = core.rules.named(name).let { it != null && it.id != replaces?.id }

    private fun Editing.verdictIn(form: RuleForm): DraftVerdict = core.ruleCheck.verdictOn(draft, form) { isTaken(it) }

    private fun review() {
        core.rules.reload()
        val editing = current.value
        val form = editing.form()
        val verdict = editing.verdictIn(form)
        val rule = verdict.rule ?: return change { showing(verdict.problems.keys, form) }
        val stored = core.rules.rules.value.find { it.id == editing.replaces?.id }
        val meanwhile = when {
            stored?.rule == editing.replaces?.rule -> null
            stored == null -> Meanwhile.Deleted
            else -> Meanwhile.Changed
        }
        val change = stored?.let { core.ruleWording.change(it.rule, rule) }
        val warning = stored?.let { core.rules.warningForWaits(it.id, rule) }
        val review = DraftReview(rule, stored?.rule, change, meanwhile, warning)
        // What was typed in the meantime has not been checked.
        change { if (draft == editing.draft) copy(review = review, isAskingToLeave = false) else this }
        rehearse(review, stored?.id)
    }

    private fun rehearse(shown: DraftReview, replaces: String?) {
        fun finish(done: DraftReview) = change { if (review === shown) copy(review = done) else this }
        rehearsal?.cancel()
        rehearsal = work.launch {
            try {
                finish(shown.copy(preview = core.rulePreviews.of(shown.rule, replaces), isRehearsing = false))
            } finally {
                finish(shown.copy(isRehearsing = false))
            }
        }
    }

    /** Goes to the first of the [places] that are wrong. A template's blanks stay in view if they can mend it all. */
    private fun Editing.showing(places: Set<Place>, form: RuleForm): Editing {
        val blanks = template?.takeIf { it.blanks.flatMap { blank -> blank.copies + blank.place }.containsAll(places) }
        val trail = if (blanks == null) form.top.trailTo(places.first()).orEmpty() else emptyList()
        return copy(template = blanks, trail = trail, review = null, failedReviews = failedReviews + 1)
    }

    private fun save(seen: DraftReview) {
        if (isSaved) return
        val editing = current.value
        if (editing.isTaken(seen.rule.name)) return review()
        try {
            val saved = core.rules.replace(editing.replaces?.id, seen.before, seen.rule)
            isSaved = true
            rehearsal?.cancel()
            onEnd(saved.id)
        } catch (changed: RuleChangedMeanwhile) {
            review()
            throw changed
        }
    }

    private fun replaceNamesake() {
        val namesake = current.value.source?.takenName?.let(core.rules::named) ?: return
        val replaced = ReplacedRule(namesake.id, namesake.rule)
        change { renamed(namesake.rule.name).copy(replaces = replaced, source = source?.copy(takenName = null)) }
        review()
    }

    private fun keepBoth() {
        change { renamed(freeRuleName(draft.name) { core.rules.named(it) != null }).copy(replaces = null) }
        review()
    }

    private fun Editing.renamed(name: String) = revised(draft.with(RULE_NAME, JsonPrimitive(name)))
}
