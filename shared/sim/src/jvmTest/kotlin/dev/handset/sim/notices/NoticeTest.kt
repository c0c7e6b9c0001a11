package dev.handset.sim.notices

import dev.handset.capability.Attendant
import dev.handset.capability.Call
import dev.handset.capability.CallScope
import dev.handset.capability.Content
import dev.handset.capability.Errand
import dev.handset.capability.ErrorCode
import dev.handset.capability.ToolResult
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Node
import dev.handset.device.SystemKey
import dev.handset.policy.Preset
import dev.handset.schema.YamlFile
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import dev.handset.sim.DirectCaller
import dev.handset.sim.PhoneSource
import dev.handset.sim.PhoneState
import dev.handset.sim.apps.UiState
import dev.handset.sim.pressAsUser
import dev.handset.sim.rehearsal.Agents
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.storage.SqlStores
import dev.handset.storage.Stores
import dev.handset.storage.openStorage
import dev.handset.words.verbatim
import kotlinx.coroutines.runBlocking
import okio.ByteString.Companion.encodeUtf8
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import okio.Path.Companion.toPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.AfterTest
import kotlin.test.assertEquals
import kotlin.test.assertNull
import kotlin.time.Clock
import kotlin.time.Duration

/** The real core over SQLite, with no engine, in virtual time. It starts on Monday 2027-01-11 at 08:00 in Berlin. */
abstract class NoticeTest {
    @TempDir
    lateinit var folder: File

    private val opened = mutableListOf<Stores>()
    private var calls = 0
    protected val base = PhoneState(now = "2027-01-11 8:00", zone = "Europe/Berlin")
    protected lateinit var home: File
    protected lateinit var sandbox: Sandbox
    protected val phone get() = sandbox.phone
    protected val core get() = sandbox.core
    protected val stores get() = opened.last()
    protected var person: Attendant? = null

    /** The cards of the last call. */
    protected var cards = emptyList<String>()
    protected var wasDangerous = false

    @AfterTest
    fun closeStores() = opened.forEach { it.close() }

    protected fun given(state: PhoneState = base, isScratch: Boolean = true, around: (Stores) -> Stores = { it }) {
        home = folder.resolve("home${opened.size}").apply { mkdirs() }
        val path = home.toOkioPath()
        opened +=
            SqlStores(FileSystem.SYSTEM, path, Clock.System) { openStorage(path / "handset.db", isScratch = isScratch) }
        sandbox = Sandbox.of(PhoneSource(state, emptyMap(), "", UiState()), path, around(stores), Agents.NONE)
        core.start()
        pass(Duration.ZERO)
    }

    protected fun addRule(yaml: String) {
        core.rules.addOnTrial(YamlFile("rule.yaml".toPath(), yaml.encodeUtf8()))
        pass(Duration.ZERO)
    }

    protected fun pass(span: Duration) = runBlocking { sandbox.pass(span) }

    protected fun change(change: PhoneState.() -> PhoneState) {
        phone.change(change)
        pass(Duration.ZERO)
    }

    private fun call(tool: String, args: String): ToolResult {
        val caller = DirectCaller(core.hub, person, Preset.Ask)
        val call = Call("direct", "direct", "${++calls}", tool, parseJson(args))
        // Each call is an errand of its own, so that an undo takes back only the last.
        val scope = object : CallScope by caller {
            override fun errandOf(call: Call) = Errand(call.id, verbatim(tool))
        }
        val work = suspend { core.hub.approve(call, scope)?.let(::ToolResult) ?: core.hub.invoke(call, scope) }
        return runBlocking { sandbox.finish(work) }.also {
            cards = caller.asked.map { request -> request.summary.english }
            wasDangerous = caller.asked.any { request -> !request.isRoutine }
            core.hub.forget("direct")
            pass(Duration.ZERO)
        }
    }

    protected fun text(tool: String, args: String = "{}"): String = call(tool, args).run {
        assertNull(error)
        content.filterIsInstance<Content.Text>().joinToString("") { it.text }
    }

    protected fun failure(code: ErrorCode, tool: String, args: String): String = call(tool, args).run {
        assertEquals(code, error?.code, "$this")
        checkNotNull(error).message
    }

    /** Pulls the shade down as the user, and returns what it shows. */
    protected fun shade(): List<Node> {
        phone.pressAsUser(MAIN_DISPLAY, SystemKey.Notifications)
        return phone.screen.read(MAIN_DISPLAY).windows.flatMap { it.root.walk() }
    }

    /** Each as `title: text`. */
    protected val posted
        get() = phone.effects.filter { it.textAt("kind") == "notice.posted" }
            .map { "${it.textAt("title")}: ${it.textAt("text")}" }
}
