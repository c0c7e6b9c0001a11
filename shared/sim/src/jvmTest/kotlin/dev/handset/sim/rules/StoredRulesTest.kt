package dev.handset.sim.rules

import dev.handset.rules.CallStep
import dev.handset.rules.Rule
import dev.handset.rules.RuleAction
import dev.handset.rules.RuleDamage
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.rules.conditions.Conditions
import dev.handset.rules.triggers.BootTrigger
import dev.handset.rules.triggers.DailyTrigger
import dev.handset.schema.BadInput
import dev.handset.sim.PhoneSource
import dev.handset.sim.PhoneState
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.storage.SqlStores
import dev.handset.storage.openStorage
import kotlinx.coroutines.runBlocking
import kotlinx.serialization.json.Json
import okio.FileSystem
import okio.Path
import okio.Path.Companion.toOkioPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import java.util.zip.GZIPOutputStream
import kotlin.concurrent.thread
import kotlin.test.AfterTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.time.Clock
import kotlin.time.Duration.Companion.hours

/** Rules in a real database and in backups, sound or not. */
class StoredRulesTest {
    @TempDir
    lateinit var folder: File

    private val opened = mutableListOf<SqlStores>()

    @AfterTest
    fun closeStores() = opened.forEach { it.close() }

    private fun storesOf(name: String): SqlStores {
        val home = folder.resolve(name).apply { mkdirs() }.toOkioPath()
        val stores = SqlStores(FileSystem.SYSTEM, home, Clock.System) { openStorage(home / "db", isScratch = true) }
        opened += stores
        return stores
    }

    /** Each call is a new process on the home [name]. */
    private fun open(name: String = "home"): Sandbox {
        val phone = PhoneSource(PhoneState(now = "2027-01-11 8:00", zone = "UTC"), emptyMap(), "")
        return Sandbox.of(phone, folder.toOkioPath() / "phone${opened.size}", storesOf(name))
    }

    /** Puts [text] in the database as it is. */
    private fun plant(id: String, text: String) =
        storesOf("home").rules.save(StoredRule(id, rule("Unused"), RuleDamage(text, name = null, cause = "")))

    private fun backupOf(vararg rules: String): Path {
        val lines = listOf("""{"kind":"handset-backup","format":1}""") + rules.map { """{"kind":"rule","rule":$it}""" }
        val file = folder.resolve("edited.backup")
        GZIPOutputStream(file.outputStream()).writer().use { it.write(lines.joinToString("\n", postfix = "\n")) }
        return file.toOkioPath()
    }

    private fun rule(name: String) =
        Rule(name, triggers = listOf(BootTrigger), action = RuleAction(listOf(CallStep("device_status"))))

    private fun text(name: String, trigger: String, action: String = """{"steps":[{"tool":"device_status"}]}""") =
        """{"name":"$name","trigger":{$trigger},"action":$action}"""

    private val atNine = """"type":"daily","time":"09:00""""
    private val noTime = text("No time", """"type":"daily"""")

    @Test
    fun aRestoreKeepsAndNamesEachBadRuleAndTheGoodOnesFire() {
        val damaged = mapOf(
            noTime to "\"No time\" is damaged, and does not run: trigger.time is required for type daily.",
            text("Noon", """"type":"daily","time":"noon"""") to "trigger.time must be a 24-hour time",
            text("Never", """"type":"weekly","time":"09:00","days":[]""") to "trigger.days needs at least one day.",
            text("Always", """"type":"interval","everyMinutes":0""") to "trigger.everyMinutes must be a whole number",
            text("Later", """"type":"dock"""") to "trigger.type must be one of",
            """{"name":"Damaged rule r3","enabled":false,"trigger":{"type":"boot"},"action":{"steps":[]}}""" to
                "\"Damaged rule r3\" is damaged, and does not run: action needs either steps or agent.",
            "[]" to "It is damaged, and does not run: The rule must be an object",
        )
        val noTool = text("No tool", atNine, """{"steps":[{"tool":"teleport"}]}""")
        val backup = backupOf(*damaged.keys.toTypedArray(), noTool, text("Good", atNine))
        val sandbox = open()
        val book = sandbox.core.rules

        val told = sandbox.core.backups.restore(backup).badRules.map { it.english }
        assertEquals(damaged.size + 1, told.size)
        damaged.values.forEachIndexed { index, why -> assertContains(told[index], why) }
        assertContains(told.last(), "Rule r8: \"No tool\" cannot run, and is switched off: action.steps[0].tool names")
        assertEquals(damaged.keys.toList(), book.rules.value.mapNotNull { it.damage?.text })
        assertContains(assertFailsWith<BadInput> { book.switch("r8", on = true) }.message, "teleport")

        sandbox.core.start()
        runBlocking { sandbox.pass(2.hours) }
        val runs = book.rules.value.flatMap { book.runs(it.id, limit = 9) }
        assertEquals(listOf("Good" to RunOutcome.Done), runs.map { it.rule to it.outcome })

        val before = book.rules.value
        assertEquals(emptyList(), sandbox.core.backups.restore(backup).badRules)
        assertEquals(before, book.rules.value)
    }

    @Test
    fun anOlderBackupsRulesArePausedWhereTheyFallShortAndStaySoInTheNextBackup() {
        val older = folder.resolve("older.backup")
        GZIPOutputStream(older.outputStream()).writer().use { it.write(OLDER_BACKUP) }
        val core = open().core
        val told = core.backups.restore(older.toOkioPath()).badRules
        assertEquals(PAUSED_AT_ONCE.size, told.count { "It is paused" in it.english }, "$told")
        assertEquals(
            PAUSED_AT_ONCE.keys,
            core.rules.rules.value.filter {
                !it.rule.enabled
            }.map { it.rule.name }.toSet(),
        )

        val backup = folder.toOkioPath() / "backup"
        core.backups.write(backup)
        val other = open("other").core.apply { backups.restore(backup) }
        assertEquals(core.rules.rules.value, other.rules.rules.value)
    }

    @Test
    fun aDamagedRuleOutlivesItsSwitchAndABackup() {
        val texts = listOf("""{"name":"Cut sho""", noTime)
        texts.forEachIndexed { index, text -> plant("r${index + 1}", text) }
        val core = open().core
        val standIn = core.rules.find("r1").rule
        val changes = listOf(
            { core.rules.switch("r1", on = true) },
            { core.rules.switch("r1", on = false) },
            { core.rules.save(rule(standIn.name), "r1") },
            { runBlocking { core.automations.runNow("r1") } },
        )
        for (change in changes) assertContains(assertFailsWith<BadInput> { change() }.message, "Rule r1 is damaged")

        val backup = folder.toOkioPath() / "backup"
        open().core.backups.write(backup)
        val other = open("other").core
        assertEquals(2, other.backups.restore(backup).badRules.size)
        assertEquals(texts, other.rules.rules.value.map { it.damage?.text })
    }

    @Test
    fun savingChecksTheRule() {
        val book = open().core.rules
        fun complaint(rule: Rule, id: String? = null) = assertFailsWith<BadInput> { book.save(rule, id) }.message
        assertContains(
            complaint(rule("A").copy(triggers = listOf(DailyTrigger("noon")))),
            "trigger.time must be a 24-hour",
        )
        assertContains(complaint(rule("A").copy(conditions = Conditions(from = "25:00"))), "conditions.from must be")
        val unpinned = rule("A").copy(action = RuleAction(agent = "Go"), allowedTools = listOf("sms_send"))
        assertContains(complaint(unpinned), "pinned must fix an argument of sms_send")
        assertEquals("There is no rule \"r4\".", complaint(rule("A"), id = "r4"))
        assertEquals(emptyList(), book.rules.value)
    }

    @Test
    fun anIdIsNeverUsedAgain() {
        plant("r7", text("From before the count", atNine))
        open().core.rules.delete("r7")
        val book = open().core.rules
        assertEquals("r8", book.save(rule("A")).id)
        book.delete("r8")
        assertEquals("r9", book.save(rule("A")).id)
    }

    @Test
    fun rulesThatAreSavedAtOnceAllKeepTheirPlace() {
        val books = List(2) { open().core.rules }
        List(8) { writer -> thread { repeat(4) { books[writer % 2].save(rule("$writer.$it")) } } }.forEach { it.join() }
        assertEquals((1..32).map { "r$it" }, open().core.rules.rules.value.map { it.id })
    }

    @Test
    fun aTriggerWithEveryKeyWrittenOutReadsAsItsOwnType() {
        val keys = "time days everyMinutes anchor at event ssid device percent app keyword latitude longitude radius"
        val nulls = keys.split(' ').joinToString(",") { "\"$it\":null" }
        plant("r1", text("A", """"type":"boot",$nulls"""))
        plant("r2", text("B", """"type":"wifi",${nulls.replace("\"ssid\":null", "\"ssid\":\"Home\"")}"""))
        val triggers = open().core.rules.rules.value.filter { it.damage == null }.flatMap { it.rule.triggers }
        assertEquals("""[{"type":"boot"},{"type":"wifi","ssid":"Home"}]""", Json.encodeToString(triggers))
    }

    @Test
    fun aRunKeepsItsWordsForAnotherLanguage() {
        val sandbox = open()
        val id = sandbox.core.rules.save(rule("A").copy(conditions = Conditions(days = listOf("sun")))).id
        runBlocking { sandbox.finish { sandbox.core.automations.runNow(id) } }
        val run = open().core.rules.runs(id, limit = 1).single()
        assertEquals("It runs only if on Sunday.", run.reason.english)
        assertEquals("It runs only if on 周日.", run.reason.worded(mapOf("rule_sunday" to "周日")))
        assertContains(Json.encodeToString(run), """"conditions":[{"condition":"on Sunday","holds":false}]""")
    }
}
