package dev.handset.desktop

import dev.handset.desktop.host.Home
import dev.handset.desktop.scripted.ModelReply
import dev.handset.policy.History
import dev.handset.schema.listAt
import dev.handset.schema.textAt
import dev.handset.session.policyMemoryOf
import okio.Path.Companion.toOkioPath
import java.io.File
import java.io.RandomAccessFile
import java.sql.DriverManager
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertContentEquals
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertTrue

class RepairTest : ProductTest() {
    private val database get() = home.resolve("handset.db")
    private val echo by lazy {
        model { request ->
            val delegates = request.prompts.last() == "delegate" && request.results.isEmpty()
            val delegate = ModelReply.CallTool("subagent", """{"description":"Ask","prompt":"child"}""")
            if (delegates) delegate else ModelReply.Say("Heard ${request.prompts.joinToString()}")
        }
    }

    private fun say(session: String, prompt: String) = echo.run("--session", session, prompt = prompt)

    private fun turnsOf(session: String) = handset("sessions", "show", session, "--json").json.listAt("turns")

    private fun sql(statement: String): List<String> = DriverManager.getConnection("jdbc:sqlite:$database").use {
        val query = it.createStatement()
        if (!query.execute(statement)) return emptyList()
        query.resultSet.run { buildList { while (next()) add(getString(1)) } }
    }

    private fun repair(): String = handset("doctor", "--repair").run {
        assertEquals(0, status, out + err)
        out.lines().first()
    }

    private fun kept(name: String): File = home.resolve("damaged").listFiles()!!.max().resolve(name)

    @Test
    fun anEmptiedDatabaseIsNoNewHomeAndItsConversationsComeBackFromTheEnginesLogs() {
        say("我的 ..", "one")
        say("我的 ..", "delegate")
        val turns = turnsOf("我的 ..")
        assertContains(repair(), "Nothing is damaged.")
        for (harm in listOf(database::delete, { database.writeText("") })) {
            harm()
            assertContains(handset("sessions").complaint(1), "empty or gone.*doctor --repair".toRegex())
        }
        assertContains(say("new", "Hi").complaint(1), "doctor --repair")
        assertEquals(0, database.length())

        assertContains(repair(), "Conversations: 1, of which 1 had gaps.*lost: the settings.*rules".toRegex())
        assertEquals(turns, turnsOf("我的 .."))
        Home(home.toOkioPath()).withSessions {
            assertEquals(2, it.familyOf("我的 ..").size)
            assertEquals(emptySet(), it.policyMemoryOf("我的 ..").history.allowedSinceLostIntent)
            assertNotEquals(History(), it.policyMemoryOf("我的 ..").history.copy(allowedSinceLostIntent = null))
        }
        assertContains(handset("sessions", "search", "delegate").out, "我的 ..")
        assertEquals("Heard one, delegate, two", say("我的 ..", "two").json.textAt("text"))
    }

    @Test
    fun aBadPageOfAnyKindCostsNoConversationAndTheDamagedFileIsKept() {
        handset("budget", "--daily-cost", "5")
        assertEquals(0, handset("rules", "add", projectRoot.resolve("examples/rules/reply-at-night.yaml").path).status)
        say("a", "xylophone")
        say("b", "two")
        val (turns, budget) = listOf("a", "b").map(::turnsOf) to handset("budget").out
        val whole = database.readBytes()
        val leaves = sql("SELECT pageno FROM dbstat WHERE name = 'event' AND pagetype = 'leaf'")
        val roots = sql("SELECT rootpage FROM sqlite_master WHERE name IN ('event', 'session', 'event_by_session')")
        for (page in (roots + leaves[1] + "1").map(String::toLong)) {
            database.writeBytes(whole)
            RandomAccessFile(database, "rw").use { it.apply { seek((page - 1) * 4096) }.write(ByteArray(4096)) }
            val damaged = database.readBytes()
            assertContains("${Home(home.toOkioPath()).repair.findDamage()?.wording}", "handset.db is damaged")
            val report = repair()
            assertContains(report, "Conversations: 2")
            assertContentEquals(damaged, kept("handset.db").readBytes())
            assertEquals(turns, listOf("a", "b").map(::turnsOf), "Page $page")
            assertEquals(page == 1L, "lost: the settings" in report)
            assertEquals(page != 1L, "Reply at night" in handset("rules").out && handset("budget").out == budget)
        }
        assertEquals(0, handset("sessions", "delete", "a").status)
        assertEquals(emptyList(), home.walk().filter { it.isFile && "xylophone" in it.readText() }.toList())
    }

    @Test
    fun settingsAndNotesThatAreCutShortKeepWhatIsWhole() {
        handset("budget", "--daily-cost", "5")
        val budget = handset("budget").out
        sql("UPDATE setting SET json = substr(json, 1, instr(json, 'offLimits')) WHERE name = 'settings'")
        val notes = home.resolve("engine/app-notes.json").apply { parentFile.mkdirs() }
        notes.writeText("""{"nextId":7,"notes":[{"id":1,"pack""")
        assertContains(handset("budget").complaint(1), "settings is damaged.*doctor --repair".toRegex())
        val check = handset("doctor")
        assertEquals(1, check.status)
        assertContains(check.out, "app-notes.json is damaged. Run handset doctor --repair.")

        assertContains(repair(), "Check the providers, the budget and the apps that are off limits.")
        assertEquals(budget, handset("budget").out)
        assertEquals("""{"nextId":7,"notes":[]}""", notes.readText())
        assertTrue(kept("app-notes.json").readText().endsWith("pack"))
    }

    @Test
    fun aConversationThatTheDatabaseLacksIsFoundAndOneWithNoLogEitherIsNamed() {
        say("early", "one")
        val early = database.readBytes()
        say("late", "two")
        say("spoilt", "three")
        handset("backup", "good")
        database.writeBytes(early)
        home.resolve("engine/sessions").walk().single { it.isFile && "spoilt" in it.path }.writeText("No log")
        home.resolve("engine/budget").listFiles()!!.single { it.name.startsWith("day-") }.writeText("{")

        assertContains(repair(), "Conversations: 3.*gone too: spoilt.*json starts afresh".toRegex())
        assertEquals("Heard two, more", say("late", "more").json.textAt("text"))
        val restored = handset("restore", "good").out
        assertEquals(
            listOf("spoilt"),
            Regex("more of the conversation (\\w+)").findAll(restored).map {
                it.groupValues[1]
            }.toList(),
        )
        assertEquals(0, handset("sessions", "delete", "spoilt").status)
        handset("restore", "good")
        assertEquals("Heard three, more", say("spoilt", "more").json.textAt("text"))
    }

    @Test
    fun aBackupOfAnEmptiedDatabaseHasTheConversationsAndARestoreNamesTheRepair() {
        say("s", "one")
        val turns = turnsOf("s")
        database.writeText("")
        assertContains(
            handset("backup", "b").out,
            "(?s)Wrote 1 conversation.*lost: the settings.*rebuilt copy".toRegex(),
        )
        assertEquals(0, database.length())
        assertContains(handset("restore", "b").complaint(1), "doctor --repair")
        home.renameTo(folder.resolve("old"))
        assertEquals(0, handset("restore", "b").status)
        assertEquals(turns, turnsOf("s"))
    }

    @Test
    fun aNewerDatabaseIsNotRepairedAndNeitherIsOneWithoutAnEngine() {
        say("s", "one")
        sql("PRAGMA user_version = 99")
        assertContains(handset("doctor", "--repair").complaint(1), "Update Handset")
        database.writeText("No database. ".repeat(500))
        handset("doctor", "--repair", env = mapOf("HANDSET_NODE" to "$folder/no-node")).complaint(1)
        assertEquals("No database. ".repeat(500), database.readText())
        assertFalse(home.resolve("damaged").exists())
    }
}
