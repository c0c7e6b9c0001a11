package dev.handset.ui.rules.editor

import dev.handset.core.Core
import dev.handset.rules.editing.DraftSource
import dev.handset.rules.editing.KeptDraft
import dev.handset.rules.editing.RULE_NAME
import dev.handset.rules.editing.ReplacedRule
import dev.handset.rules.editing.RuleDraft
import dev.handset.rules.editing.fileName
import dev.handset.rules.editing.freeRuleName
import dev.handset.rules.editing.holdsRule
import dev.handset.rules.editing.personalDetails
import dev.handset.rules.editing.readRuleFile
import dev.handset.rules.templates.RuleTemplate
import dev.handset.rules.toYaml
import dev.handset.schema.BadInput
import dev.handset.ui.state.Destination
import dev.handset.ui.state.Platform
import dev.handset.ui.state.Work
import dev.handset.ui.state.feedOf
import dev.handset.ui.words.localized
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.update
import kotlinx.serialization.json.JsonPrimitive
import okio.Path

/** The ways into the editor, and a rule's way out as a file. */
sealed interface DraftsEvent {
    /** With no [template], an empty one. */
    data class BeginDraft(val template: RuleTemplate? = null) : DraftsEvent

    data class EditRule(val id: String) : DraftsEvent

    data class ResumeDraft(val key: Int) : DraftsEvent

    data object ImportRule : DraftsEvent

    data class ShareRule(val id: String) : DraftsEvent

    data class AnswerSharing(val isAllowed: Boolean) : DraftsEvent
}

/** A rule's file waits to be shared, since it [holds] something personal. */
data class PendingShare(val fileName: String, val yaml: String, val holds: List<Words>)

/**
 * The open drafts. One lasts until it is saved or discarded, even where a notification has led away from it or the
 * process has ended. [restack] changes what lies over the conversation.
 */
class RuleEditors(
    private val core: Core,
    private val platform: Platform,
    private val work: Work,
    private val restack: ((List<Destination>) -> List<Destination>) -> Unit,
) {
    private val open = MutableStateFlow(emptyMap<Int, RuleEditor>())
    private val waiting = MutableStateFlow<PendingShare?>(null)
    private val openings = work.Lane()
    private var lastKey = 0
    private var kept = emptyList<KeptDraft>()

    val pendingShare: StateFlow<PendingShare?> = waiting

    init {
        openings.launch {
            kept = core.ruleDrafts.read()
            kept.forEach { add(it.resumed()) }
        }
    }

    operator fun get(key: Int): RuleEditor? = open.value[key]

    /** The names of the drafts that hold unsaved work, by their keys. */
    internal fun unsaved() = feedOf(open) {
        open.value.mapValues { it.value.editing.value }.filterValues { it.isChanged }.mapValues { it.value.draft.name }
    }

    fun on(event: DraftsEvent) {
        when (event) {
            is DraftsEvent.BeginDraft -> openings.launch { begin(event.template) }
            is DraftsEvent.EditRule -> openings.launch { edit(event.id) }
            is DraftsEvent.ResumeDraft -> openings.launch { show(event.key) }
            DraftsEvent.ImportRule -> work.launch { pick() }
            is DraftsEvent.ShareRule -> work.launch { share(event.id) }
            is DraftsEvent.AnswerSharing -> answerSharing(event.isAllowed)
        }
    }

    /** False if what another app shared is not one rule's file. */
    fun take(shared: List<Path>): Boolean {
        val file = shared.singleOrNull()?.takeIf(core.files::holdsRule) ?: return false
        import(file)
        return true
    }

    private suspend fun pick() {
        val files = platform.pickFiles().ifEmpty { return }
        import(files.singleOrNull() ?: throw BadInput(words("import_one", "Choose one file at a time.")))
    }

    private fun import(file: Path) {
        val rule = core.files.readRuleFile(file)
        val source = DraftSource(file.name, takenName = core.rules.named(rule.name)?.rule?.name)
        start(Editing(withFreeName(RuleDraft.of(rule)), source = source)).on(EditorEvent.ReviewDraft)
    }

    private fun begin(template: RuleTemplate?) {
        start(Editing(template?.let { withFreeName(it.draft(Words::localized)) } ?: RuleDraft(), template = template))
    }

    private fun edit(id: String) {
        val unsaved = open.value.entries.find { it.value.editing.value.run { replaces?.id == id && isChanged } }
        if (unsaved != null) return show(unsaved.key)
        core.rules.checkIntact(id)
        val stored = core.rules.find(id)
        start(Editing(RuleDraft.of(stored.rule), replaces = ReplacedRule(id, stored.rule)))
    }

    private fun withFreeName(draft: RuleDraft) =
        draft.with(RULE_NAME, JsonPrimitive(freeRuleName(draft.name) { core.rules.named(it) != null }))

    private fun start(editing: Editing): RuleEditor {
        val key = add(editing)
        show(key)
        return open.value.getValue(key)
    }

    private fun add(editing: Editing): Int {
        val key = ++lastKey
        val editor = RuleEditor(editing, core, work, PhoneFacts(core.device, platform::meet), ::keep) { end(key, it) }
        open.update { all -> all.filterValues { it.editing.value.isChanged } + (key to editor) }
        return key
    }

    private fun keep() {
        work.launch {
            val unsaved = open.value.values.map { it.editing.value }.filter { it.isChanged }.map { it.kept }
            if (unsaved != kept) core.ruleDrafts.write(unsaved.also { kept = it })
        }
    }

    /** In place of any other draft, so that a double tap opens one. */
    private fun show(key: Int) {
        val editor = open.value[key] ?: return
        editor.findServerTools()
        restack { places -> places.filter { it !is Destination.DraftEditor } + Destination.DraftEditor(key) }
    }

    /** A saved rule's page offers the permissions that it lacks. */
    private fun end(key: Int, savedId: String?) {
        restack { places ->
            val rest = places - Destination.DraftEditor(key)
            if (savedId == null) return@restack rest
            val page = Destination.RuleDetail(savedId)
            (rest - Destination.RuleGallery - page).ifEmpty { listOf(Destination.Rules) } + page
        }
        open.update { it - key }
        keep()
    }

    private suspend fun share(id: String) {
        core.rules.checkIntact(id)
        val rule = core.rules.find(id).rule
        val file = PendingShare(rule.fileName, rule.toYaml(), rule.personalDetails())
        if (file.holds.isEmpty()) send(file) else waiting.value = file
    }

    private fun answerSharing(isAllowed: Boolean) {
        val file = waiting.value ?: return
        waiting.value = null
        if (isAllowed) work.launch { send(file) }
    }

    private suspend fun send(file: PendingShare) =
        platform.share(file.fileName) { path -> core.files.write(path) { writeUtf8(file.yaml) } }
}
