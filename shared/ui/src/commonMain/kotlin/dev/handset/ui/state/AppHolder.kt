package dev.handset.ui.state

import dev.handset.core.Core
import dev.handset.device.Device
import dev.handset.extensions.isWebAddress
import dev.handset.projection.toMarkdown
import dev.handset.schema.BadInput
import dev.handset.schema.mentions
import dev.handset.session.Conversation
import dev.handset.session.chats
import dev.handset.tools.screen.CurrentPage
import dev.handset.tools.screen.currentPage
import dev.handset.ui.attach
import dev.handset.ui.rules.editor.RuleEditors
import dev.handset.words.words
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.distinctUntilChangedBy
import kotlinx.coroutines.flow.getAndUpdate
import kotlinx.coroutines.flow.update
import okio.Path
import kotlin.random.Random

/** A line of the drawer. A search gives it an [excerpt]. */
data class Listed(val id: String, val title: String?, val excerpt: String? = null)

/** The whole app's state. [scope] must run one thing at a time, off the UI thread, and so must this constructor. */
class AppHolder(private val core: Core, private val platform: Platform, val cards: Cards, scope: CoroutineScope) {
    val work = Work(scope)
    val settings = SettingsHolder(core, platform, work)
    val setup = SetupHolder(core.bareEngine, platform, settings, work, ::navigate)
    internal val provider = ProviderHolder(core.bareEngine, platform.keys, settings, work, ::navigate)
    val account = AccountHolder(core, platform, settings, work, ::navigate)
    internal val activity = ActivityHolder(core, work, ::navigate)
    internal val again = AgainHolder(core, platform, work, ::navigate, ::startChat)
    val ruleEditors = RuleEditors(core, platform, work) { stack.update(it) }
    val rules = RulesHolder(core, settings, activity, ruleEditors, work, ::navigate, ::delete)
    val scenarios = ScenarioExports(core, platform, work)
    val recordings = RecordingHolder(core, platform, work)
    val extensions = ExtensionsHolder(core, platform, work, ::navigate)
    val notes = NotesHolder(core, settings, work, ::navigate)
    val memory = MemoryHolder(core, settings, work, ::navigate)
    val ocr by lazy { OcrHolder(checkNotNull(core.ocr) { "This host has no OCR." }, work, ::navigate) }
    val offLimits = OffLimitsHolder(core, settings, work, ::navigate)
    internal val grants = GrantsHolder(core, work, ::navigate)
    internal val reminders = RemindersHolder(core, work, ::navigate)
    internal val settingsPages = SettingsPagesHolder(settings, work, ::navigate, onRestored = ::list)
    val lacks = platform.lacks

    private val stack = MutableStateFlow(emptyList<Destination>())
    private val shown = MutableStateFlow<ChatHolder?>(null)
    private val quick = MutableStateFlow<ChatHolder?>(null)
    private val listed = MutableStateFlow<List<Listed>?>(null)
    private val query = MutableStateFlow("")
    private val chats = mutableMapOf<String, ChatHolder>()

    /** The conversation that was asked for last is the one that shows, though another takes longer to read. */
    private val openings = work.Lane()
    private val edits = work.Lane()

    /** What lies over the conversation, the top one last. */
    val places: StateFlow<List<Destination>> = stack

    /** Null while it loads. */
    val chat: StateFlow<ChatHolder?> = shown

    /** Null while the quick panel is closed. */
    val quickChat: StateFlow<ChatHolder?> = quick

    init {
        openings.launch {
            if (settings.ready.value.isEmpty()) go(Destination.Setup)
            shown.compareAndSet(null, holderOf(freeId()))
        }
        work.launch {
            settings.settings.distinctUntilChangedBy { it.defaultPermission }.collect {
                chats.values.forEach { chat -> takeDefaultIfNew(chat.conversation) }
            }
        }
    }

    internal fun homeState(chat: ChatHolder?): StateFeed<HomeState> {
        if (chat == null) return feedOf(cards.open) { HomeState(waitsElsewhere = cards.open.value.isNotEmpty()) }
        val conversation = chat.conversation
        val recorded = core.screenRecordings.byConversation
        return feedOf(conversation.transcript, conversation.state, cards.open, recorded) {
            val transcript = conversation.transcript.value
            HomeState(
                conversationId = conversation.id,
                title = transcript.title,
                hasRows = transcript.rows.isNotEmpty(),
                isAsking = conversation.state.value.isAsking,
                waitsElsewhere = cards.open.value.any { it.first != conversation.id },
                recording = recorded.value[conversation.id]?.let { RecordingProgress(it.screenCount, it.isFull) },
            )
        }
    }

    internal fun drawerState() = feedOf(listed, shown, cards.open) {
        DrawerListState(listed.value, shown.value?.conversation?.id, cards.open.value.map { it.first }.toSet())
    }

    internal fun onHome(event: HomeEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is RecordingEvent -> recordings.on(event)
            HomeEvent.DrawerMoved -> search("")
        }
    }

    internal fun onDrawer(event: DrawerEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is DrawerEvent.SearchChats -> search(event.text)
            is DrawerEvent.RenameChat -> rename(event.id, event.title)
            is DrawerEvent.DeleteChat -> delete(event.id)
            is DrawerEvent.ExportMarkdown -> export(event.id)
            is DrawerEvent.PreviewScenario -> scenarios.open(event.id)
        }
    }

    internal fun onGuard(event: GuardEvent) {
        when (event) {
            GuardEvent.DismissProblem -> work.dismiss()
            is GuardEvent.FollowLink -> openLink(event.url)
        }
    }

    private fun navigate(event: NavigationEvent) {
        when (event) {
            NavigationEvent.Back -> back()
            is NavigationEvent.Go -> go(event.place)
            is NavigationEvent.OpenChat -> open(event.id, event.prompt)
        }
    }

    fun go(place: Destination) {
        if (place == Destination.Setup) setup.choose(null)
        if (place is Destination.ProviderKey) setup.edit(place.id)
        settings.clearNote()
        // A double tap must not leave the page under itself.
        stack.update { if (it.lastOrNull() == place) it else it + place }
    }

    fun back() = stack.update { it.dropLast(1) }

    /** With no [id], a new one, which sends [prompt] if there is one. */
    fun open(id: String? = null, prompt: String? = null) {
        stack.value = emptyList()
        shown.value = null
        openings.launch {
            val next = holderOf(id ?: freeId())
            shown.value = next
            prompt?.let(next::send)
        }
    }

    /** Not in the conversation that has a draft, whose attachments would go along. */
    private fun startChat(prompt: String, attachment: Attachment) {
        stack.value = emptyList()
        shown.value = null
        openings.launch {
            shown.value = holderOf(randomId()).apply {
                attach(attachment)
                send(prompt)
            }
        }
    }

    /** What another app shared goes into a new conversation's composer, unless it is a rule. Only the user sends it. */
    fun compose(text: String, files: suspend () -> List<Path>) {
        stack.value = emptyList()
        openings.launch {
            val next = holderOf(freeId())
            shown.value = next
            next.addToDraft(text)
            work.launch { files().takeUnless(ruleEditors::take)?.let { next.attach(it) } }
        }
    }

    fun openQuickPanel(page: Device.() -> CurrentPage? = Device::currentPage) = work.launch {
        val shownPage = core.device.page()?.takeUnless { it.packageName in core.offLimits }
        quick.value = holderOf(randomId()).apply { shownPage?.let { attach(Attachment.Page(it)) } }
    }

    fun closeQuickPanel(intoApp: Boolean) {
        quick.getAndUpdate { null }?.takeIf { intoApp }?.let { open(it.conversation.id) }
    }

    fun search(text: String) {
        query.value = text
        list()
    }

    fun list() {
        work.launch {
            val text = query.value.trim()
            // A search finds those of the rules too.
            val stored = if (text.isEmpty()) core.sessions.chats() else core.sessions.list()
            val all = stored.map { Listed(it.id, it.title) }
            listed.value = if (text.isEmpty()) all else matching(all, text)
        }
    }

    private fun matching(all: List<Listed>, text: String): List<Listed> {
        val hits = core.sessions.search(text).asReversed().associateBy { it.sessionId }
        return all.filter { it.id in hits || it.title?.mentions(text) == true }
            .map { it.copy(excerpt = hits[it.id]?.excerpt) }
    }

    fun rename(id: String, title: String) = edits.launch {
        core.conversations.openTail(id).rename(title)
        list()
    }

    fun delete(id: String): Job = edits.launch {
        core.conversations.delete(id)
        core.screenRecordings.discard(id)
        chats.remove(id)?.close()
        if (shown.value?.conversation?.id == id) open()
        list()
    }

    fun export(id: String) = work.launch {
        val transcript = core.conversations.open(id).export()
        val name = transcript.title.orEmpty().replace(NOT_IN_FILE_NAME, "").take(60).trim().ifEmpty { id }
        platform.save("$name.md") { core.files.write(it) { writeUtf8(transcript.toMarkdown()) } }
    }

    /** Only web links, since a model wrote them. */
    fun openLink(url: String) = work.launch {
        if (!isWebAddress(url)) {
            throw BadInput(words("link_not_web", "Only web links are opened, and this is {url}", "url" to url))
        }
        platform.openLink(url)
    }

    private suspend fun holderOf(id: String): ChatHolder {
        val conversation = core.conversations.openTail(id)
        return chats.getOrPut(id) {
            takeDefaultIfNew(conversation)
            ChatHolder(conversation, core, platform, settings, activity, cards, work, ::navigate, ::list)
        }
    }

    /** A conversation is stored with its first message. Until then it follows the default permission. */
    private fun takeDefaultIfNew(conversation: Conversation) {
        if (core.sessions.find(conversation.id) != null) return
        val options = conversation.options.value
        conversation.configure(options.copy(preset = settings.settings.value.run { presetFor(mode(options.mode)) }))
    }

    /** The conversation that has a draft and no message yet, so that what was typed there is found again. */
    private fun freeId() = core.sessions.unsent().firstOrNull() ?: randomId()

    private fun randomId() = Random.nextBytes(4).toHexString()
}

private val NOT_IN_FILE_NAME = Regex("""[^\p{L}\p{M}\p{N} -]""")
