package dev.handset.sim.activity

import dev.handset.activity.inWords
import dev.handset.capability.ActivityStore
import dev.handset.capability.Call
import dev.handset.capability.CallScope
import dev.handset.capability.Content
import dev.handset.capability.Errand
import dev.handset.capability.ToolResult
import dev.handset.schema.parseJson
import dev.handset.sim.DirectCaller
import dev.handset.sim.PhoneFiles
import dev.handset.sim.PhoneState
import dev.handset.sim.SimPhone
import dev.handset.sim.rehearsal.RuleOnlyStores
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.sim.rehearsal.VirtualTime
import dev.handset.storage.SqlActivityStore
import dev.handset.storage.Storage
import dev.handset.storage.Stores
import dev.handset.storage.openStorage
import dev.handset.words.verbatim
import kotlinx.coroutines.runBlocking
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.AfterTest
import kotlin.test.assertNull

/** The real core with its journal in SQLite, on a simulated phone. Each [task] gets a receipt. */
abstract class ActivityTest {
    @TempDir
    lateinit var folder: File

    private val opened = mutableListOf<Storage>()
    private var ids = 0
    protected val base = PhoneState(now = "2027-01-11 8:00", zone = "Europe/Berlin", shizuku = true)
    protected lateinit var sandbox: Sandbox
    protected lateinit var caller: DirectCaller
    protected val phone get() = sandbox.phone
    protected val core get() = sandbox.core

    @AfterTest
    fun closeStorage() = opened.forEach { it.close() }

    protected fun given(
        state: PhoneState = base,
        vararg files: Pair<String, String>,
        journal: (ActivityStore) -> ActivityStore = { it },
    ) {
        val home = folder.toOkioPath() / "home${++ids}"
        val time = VirtualTime()
        val disk = PhoneFiles(FileSystem.SYSTEM, home / "phone").apply { install(emptyMap()) }
        opened += openStorage(home / "db", isScratch = true)
        val stores = object : Stores by RuleOnlyStores() {
            override val activity = journal(SqlActivityStore(opened.last()))
        }
        sandbox = Sandbox(SimPhone(state, disk, time.clock), time, home, stores)
        caller = DirectCaller(core.hub)
        files.forEach { (path, text) -> put(path, text) }
    }

    protected fun <T> finish(work: suspend () -> T): T = runBlocking { sandbox.finish(work) }

    /** Each call is a tool's name and its arguments. Returns the results. */
    protected fun attempt(vararg calls: String): List<ToolResult> {
        val errand = Errand("task${++ids}", verbatim("Task"))
        val scope = object : CallScope by caller {
            override fun errandOf(call: Call) = errand
        }
        return calls.map { text ->
            val args = parseJson(text.substringAfter(' ', "{}"))
            val call = Call("c", "c", "${++ids}", text.substringBefore(' '), args)
            finish { core.hub.approve(call, scope)?.let(::ToolResult) ?: core.hub.invoke(call, scope) }
        }
    }

    /** The calls must succeed. Returns the last one's text. */
    protected fun task(vararg calls: String): String =
        attempt(*calls).onEach { assertNull(it.error) }.last().content.joinToString { (it as Content.Text).text }

    protected val receipt get() = core.receipts.recent().first()
    protected val lines get() = receipt.lines.map { it.inWords().english }

    protected fun undo(id: Long = receipt.id) = finish { core.receipts.undo(id) }.map { it.inWords().english }

    protected fun real(path: String) = File("${phone.files.root}$path")

    protected fun put(path: String, text: String) = real(path).apply { parentFile.mkdirs() }.writeText(text)

    /** Shared storage without the trash, with each file's text. */
    protected fun files(): Map<String, String?> = real("/sdcard").walk().onEnter { it.name != ".handset-trash" }
        .associate { it.path.removePrefix("${phone.files.root}") to if (it.isFile) it.readText() else null }
}
