package dev.handset.ui.rules.editor

import dev.handset.capability.Need
import dev.handset.rules.editing.FormPart
import dev.handset.rules.editing.text
import dev.handset.rules.editing.valueOf
import dev.handset.rules.readRule
import dev.handset.rules.templates.RULE_TEMPLATES
import dev.handset.schema.YamlFile
import dev.handset.sim.PhoneSource
import dev.handset.sim.PhoneState
import dev.handset.sim.meet
import dev.handset.sim.rehearsal.Agents
import dev.handset.sim.rehearsal.LifeEvent
import dev.handset.sim.rehearsal.LifePlayer
import dev.handset.sim.rehearsal.RuleOnlyStores
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.ui.state.Destination
import dev.handset.ui.state.KeyStore
import dev.handset.ui.state.Platform
import dev.handset.ui.state.SelfCheck
import dev.handset.ui.state.Work
import dev.handset.words.Words
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.cancel
import kotlinx.coroutines.runBlocking
import okio.ByteString.Companion.encodeUtf8
import okio.Path
import okio.Path.Companion.toOkioPath
import okio.Path.Companion.toPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.AfterTest
import kotlin.test.BeforeTest
import kotlin.test.assertEquals
import kotlin.test.fail
import kotlin.time.Duration
import kotlin.time.Duration.Companion.minutes

/** The editor over the real core, on a simulated phone in virtual time. It starts on a Monday at 08:00. */
abstract class EditorBench {
    @TempDir
    lateinit var folder: File

    protected lateinit var sandbox: Sandbox
    protected lateinit var work: Work
    protected lateinit var editors: RuleEditors
    protected var places = emptyList<Destination>()
    protected var picked = emptyList<Path>()
    protected val shared = mutableListOf<File>()
    protected val prompts = mutableListOf<String>()
    private var phones = 0

    protected val core get() = sandbox.core
    protected val editor get() = checkNotNull(editors[(places.last() as Destination.DraftEditor).key])
    protected val state get() = editor.state()
    protected val stored get() = core.rules.rules.value.map { it.rule }

    private val platform = object : Platform {
        override val keys: KeyStore get() = fail("The editor needs no key.")

        override fun meet(need: Need): Unit = sandbox.phone.meet(need)

        override fun copy(text: String): Unit = fail("Nothing is copied.")

        override fun openLink(url: String): Unit = fail("No link is opened.")

        override suspend fun pickFiles() = picked

        override suspend fun <T : Any> save(name: String, write: suspend (Path) -> T) =
            write(folder.resolve(name).also(shared::add).toOkioPath())

        override suspend fun selfCheck(): List<SelfCheck> = fail("Nothing is checked.")
    }

    @BeforeTest
    fun startPhone() = onPhone("")

    @AfterTest
    fun stopPhone(): Unit = runBlocking { sandbox.stop() }

    /** [keys] are those of a phone file. */
    protected fun onPhone(keys: String) {
        if (phones++ > 0) stopPhone()
        val phone = yaml("{now: 2027-01-11 8:00, zone: Europe/Berlin, $keys}").decode(PhoneState.serializer())
        val agent = Agents.StandIn { running ->
            prompts += running.rule.action.agent.orEmpty()
            running.update { copy(answer = "Dentist at 15:00.") }
        }
        sandbox =
            Sandbox.of(PhoneSource(phone, emptyMap(), ""), folder.toOkioPath() / "$phones", RuleOnlyStores(), agent)
        openApp()
        core.start()
    }

    /** A new process, with nothing but what was stored. */
    protected fun restart() {
        work.scope.cancel()
        sandbox.restart()
        openApp()
        pass()
    }

    private fun openApp() {
        work = Work(CoroutineScope(sandbox.time.dispatcher))
        editors = RuleEditors(core, platform, work) { places = it(places) }
        places = listOf(Destination.Rules)
    }

    /** An MCP server with two tools, as the engine leaves it after its test. */
    protected fun installServer(isOn: Boolean = true) {
        val engine = folder.resolve("$phones/engine").apply { resolve("mcp").mkdirs() }
        val tools = """["mcp__forge__create_issue", "mcp__forge__odd_name_1a2b3c"]"""
        engine.resolve("extensions.json")
            .writeText("""{"servers": [{"id": "a", "name": "forge", "enabled": $isOn, "tools": $tools}]}""")
        engine.resolve("mcp/forge.json").writeText(
            """[{"name": "create_issue", "inputSchema": {"required": ["repo", "title"], "properties": {
                "repo": {"type": "string"}, "title": {"type": "string"}, "days": {"type": "integer"}}}}]""",
        )
    }

    protected fun yaml(text: String) = YamlFile("rule.yaml".toPath(), text.trimIndent().encodeUtf8())

    protected fun ruleOf(text: String) = yaml(text).readRule(core.ruleCheck::fitToSave)

    protected fun pass(span: Duration = Duration.ZERO) = runBlocking { sandbox.pass(span) }

    protected fun happen(event: String) {
        LifePlayer(sandbox).happen(yaml("{at: '0:00', $event}").decode(LifeEvent.serializer()))
        pass(2.minutes)
    }

    protected fun send(event: DraftsEvent) = editors.on(event).also { pass() }

    protected fun send(event: EditorEvent) = editor.on(event).also { pass() }

    protected fun beginTemplate(key: String) =
        send(DraftsEvent.BeginDraft(RULE_TEMPLATES.single { it.title.key == "template_$key" }))

    protected fun edit(rule: String) = send(DraftsEvent.EditRule(core.rules.save(ruleOf(rule)).id))

    protected fun pick(bytes: ByteArray, name: String = "rule.yaml") {
        picked = listOf(folder.resolve(name).apply { writeBytes(bytes) }.toOkioPath())
        send(DraftsEvent.ImportRule)
    }

    protected inline fun <reified T : FormPart> parts() = state.page.unfolded.filterIsInstance<T>()

    private fun <T> List<T>.named(label: String, labelOf: (T) -> Words) =
        filter { labelOf(it).english == label }.ifEmpty { fail("There is no $label among ${map(labelOf)}") }

    protected fun input(label: String) = parts<FormPart.Input>().named(label) { it.label }.last()

    protected fun entry(title: String) = parts<FormPart.Entry>().named(title) { it.page.title }.last()

    protected fun type(label: String, text: String) = input(label).let {
        send(EditorEvent.SetValue(it.place, it.valueOf(text)))
    }

    protected fun insert(label: String, data: String) = with(input(label)) {
        val insert = inserts.named(data) { it.label }.single()
        send(EditorEvent.SetValue(place, valueOf(text + insert.placeholder), insert.changes))
    }

    protected fun open(title: String) = send(EditorEvent.OpenPart(entry(title).place))

    protected fun back() = send(EditorEvent.StepBack)

    protected fun take(offer: String) =
        send(EditorEvent.TakeOffer(checkNotNull(state.picker).offers.named(offer) { it.label }.single()))

    /** [nth] chooses among the buttons that have this label. */
    protected fun add(button: String, offer: String? = null, nth: Int = 0) {
        send(EditorEvent.AddPart(parts<FormPart.Adder>().named(button) { it.label }[nth]))
        offer?.let(::take)
    }

    protected fun review(): DraftReview {
        send(EditorEvent.ReviewDraft)
        assertEquals(null, work.problem.value)
        return state.review ?: fail("It is refused: ${state.problems}")
    }

    protected fun save() {
        send(EditorEvent.SaveDraft(state.review ?: review()))
        assertEquals(null, work.problem.value)
    }
}
