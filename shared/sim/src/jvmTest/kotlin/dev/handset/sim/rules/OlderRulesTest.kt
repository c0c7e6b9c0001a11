package dev.handset.sim.rules

import dev.handset.rules.RuleDamage
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.rules.readRule
import dev.handset.schema.at
import dev.handset.schema.parseJson
import dev.handset.sim.appOf
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertNull

/** A backup of rules, unpacked, as Handset wrote it before rules had commitments. */
internal val OLDER_BACKUP = checkNotNull(RuleTest::class.java.getResource("/older-rules.jsonl")).readText()

/** Those of its rules whose grants plainly fall short, with a part of what each is offered. */
internal val PAUSED_AT_ONCE = mapOf(
    "Text anyone" to "no longer send a text",
    "Archive" to """move or copy files, only with the destination "/sdcard/Old/", with any source""",
    "Summary" to "read a text file, only with the path under \"/sdcard/Documents/Notes/\"",
    "Delete what is named" to "it must be changed",
    "Open links" to "waits in the outbox",
)

class OlderRulesTest : RuleTest() {
    private fun named(name: String) = core.rules.find(name)

    @BeforeTest
    fun plantThem() {
        val items = "[{text: 'Total: €9'}, {button: Pay, do: [{effect: paid}]}]"
        val kiosk = appOf("{package: com.example.kiosk, label: Kiosk, pages: {one: {title: Pass, items: $items}}}")
        given(files = listOf("/sdcard/Documents/log.txt"), apps = listOf(kiosk))
        val unused = yaml(rule("type: boot")).readRule { it }
        for (json in OLDER_BACKUP.trim().lines().mapNotNull { parseJson(it).at("rule") }) {
            store.save(StoredRule(store.newId(), unused, RuleDamage("$json", name = null, cause = "")))
        }
        sandbox.restart()
    }

    @Test
    fun onlyThoseThatFallShortArePausedAndOneGrantResumesThem() {
        val (on, off) = core.rules.rules.value.partition { it.rule.enabled }
        assertEquals(8 to PAUSED_AT_ONCE.keys, on.size to off.map { it.rule.name }.toSet())
        for (stored in off) {
            val pause = checkNotNull(stored.pause)
            assertContains(pause.grantInWords(stored.rule).english, PAUSED_AT_ONCE.getValue(stored.rule.name))
            if (pause.mended != null) core.rules.grant(stored.id, pause)
        }
        sandbox.restart()
        assertEquals(
            listOf("Delete what is named"),
            core.rules.rules.value.filter {
                !it.rule.enabled
            }.map { it.rule.name },
        )
    }

    @Test
    fun theSafeOnesRunAsBefore() {
        val data = mapOf("percent" to "9", "title" to "Post", "text" to "A parcel")
        for (name in listOf("Tell Sam when the battery is low", "Parcel log", "Quiet nights", "Braces")) {
            assertEquals(RunOutcome.Done, runNow(named(name).id, data).outcome, name)
        }
    }

    @Test
    fun aTapThatTurnsOutToPayPausesItsRuleUntilThatIsGranted() {
        val id = named("Day pass").id
        assertContains(runNow(id).reason.english, "The rule is paused")
        sandbox.restart()
        val paused = named("Day pass")
        assertEquals(false to 0, paused.rule.enabled to effectsOf("paid").size)
        assertEquals(true, core.rules.grant(id, checkNotNull(paused.pause)).rule.enabled)
        assertEquals(RunOutcome.Done to 1, runNow(id).outcome to effectsOf("paid").size)
    }

    @Test
    fun anAgentIsPausedOnlyForWhatItCouldOnceDo() {
        val id = named("Diary").id
        agentCalls("""file_write {"path": "/sdcard/Documents/other.txt", "content": "a"}""")
        assertEquals(RunOutcome.Failed, runNow(id).outcome)
        assertNull(named("Diary").pause)

        agentCalls("""file_write {"path": "/sdcard/Documents/log.txt", "content": "a", "append": true}""")
        runNow(id)
        core.rules.grant(id, checkNotNull(named("Diary").pause))
        assertEquals(RunOutcome.Done, runNow(id).outcome)
    }
}
