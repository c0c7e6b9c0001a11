package dev.handset.sim.rules

import dev.handset.capability.Need
import dev.handset.capability.Tool
import dev.handset.device.Permission
import dev.handset.rules.RuleBook
import dev.handset.rules.RuleCheck
import dev.handset.rules.RuleNeeds
import dev.handset.rules.RuleTimes
import dev.handset.rules.TriggerDoubts
import dev.handset.rules.authoring.ruleTools
import dev.handset.session.Grant
import dev.handset.sim.Granter
import dev.handset.sim.PhoneState
import dev.handset.sim.PhoneTest
import dev.handset.sim.SimPhone
import dev.handset.sim.callerOf
import dev.handset.sim.meet
import dev.handset.sim.rehearsal.MemoryRuleStore
import dev.handset.tools.deviceTools
import dev.handset.tools.offlimits.OffLimits
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

/** A rule is saved on a phone that has granted nothing. */
class SavingTest : PhoneTest() {
    private val bare =
        PhoneState(now = "2027-01-11 8:00", zone = "UTC", denied = Permission.entries.toSet(), shizuku = false)
    private lateinit var book: RuleBook
    private lateinit var person: Granter

    override fun toolsOf(phone: SimPhone): List<Tool> {
        val others = deviceTools(phone, scope)
        val check = RuleCheck(others, phone.clock)
        val store = MemoryRuleStore()
        book = RuleBook(store, check)
        val doubts = TriggerDoubts(phone, OffLimits(phone) { emptySet() })
        return ruleTools(book, check, RuleNeeds(others, phone), doubts, RuleTimes(phone, book, store), phone.clock)
    }

    private fun start(state: PhoneState = bare, personOn: ((SimPhone) -> Granter)? = { Granter(it) }) {
        given(state)
        person = (personOn ?: return)(phone)
        caller = callerOf(phone, toolsOf(phone), person)
    }

    private fun create(trigger: String, rest: String) =
        text("rule_create", """{"name": "A", "trigger": {$trigger}, $rest}""")

    private fun step(tool: String, args: String = "") = """"action": {"steps": [{"tool": "$tool", "args": {$args}}]}"""

    private fun agent(vararg tools: String) =
        """"action": {"agent": "Go"}, "allowedTools": [${tools.joinToString { "\"$it\"" }}]"""

    private fun grants(vararg permissions: Permission): List<Need> = permissions.map(Need::Grant)

    private val nightly = """"type": "daily", "time": "22:30""""
    private val boot = """"type": "boot""""
    private val silence = step("sound_mode", """"mode": "silent"""")

    @Test
    fun aNameThatNoContactHasIsToldOnSaving() {
        start()
        val saved = create(""""type": "call", "event": "ended", "from": "Mom"""", step("device_status"))
        assertContains(saved, "No contact with a number has the whole name \"Mom\"")
    }

    @Test
    fun theCardsAskForWhatItNeedsAndNoMore() {
        fun check(trigger: String, rest: String, expected: List<Need>) {
            start()
            val saved = create(trigger, rest)
            assertEquals(expected, person.asked, saved)
            assertFalse("Handset has no" in saved, saved)
        }
        val status = step("device_status")
        check(nightly, silence, grants(Permission.DoNotDisturb, Permission.ExactAlarms))
        check(""""type": "notification"""", status, grants(Permission.Notifications))
        check(""""type": "wifi"""", status, emptyList())
        check(""""type": "sms", "from": "Mum"""", status, grants(Permission.ReceiveSms, Permission.Contacts))
        check(""""type": "call", "event": "missed"""", status, grants(Permission.CallLog, Permission.PhoneState))
        check(""""type": "calendar"""", status, grants(Permission.Calendar, Permission.ExactAlarms))
        check(""""type": "wifi", "ssid": "Home"""", status, grants(Permission.BackgroundLocation))
        check(""""type": "bluetooth"""", status, grants(Permission.NearbyDevices))
        check(boot, step("location_get"), grants(Permission.Location, Permission.BackgroundLocation))
        check(boot, step("wifi_toggle", """"on": true"""), listOf(Need.Shizuku))
        check(boot, step("file_write", """"path": "log.txt", "content": "a""""), emptyList())
        check(boot, step("app_launch", """"app": "Clock""""), grants(Permission.AppList, Permission.Accessibility))
        check(boot, agent("write"), grants(Permission.Files, Permission.PostNotifications))
    }

    @Test
    fun aRefusedRuleIsSavedAndSaysThatItCannotRunUntilItCan() {
        start { Granter(it, refuse = setOf(Need.Grant(Permission.DoNotDisturb))) }
        val why = "It cannot run: Handset has no permission to change Do Not Disturb."
        val saved = create(nightly, silence)
        assertContains(saved, why)
        assertFalse("Next:" in saved)
        assertContains(text("rule_list"), why)
        assertContains(text("rule_list", """{"rule": "A"}"""), why)
        phone.meet(Need.Grant(Permission.DoNotDisturb))
        assertEquals(listOf(false, true), listOf(why, "Next:").map { it in text("rule_list") })
    }

    @Test
    fun itSaysWhenItWillReallyRunOrWhyItNeverWill() {
        fun saved(trigger: String, conditions: String = ""): String {
            start()
            return create(trigger, """"conditions": {$conditions}, ${step("device_status")}""")
        }
        assertContains(saved(nightly, """"days": ["sat"]"""), "Next: Sat 2027-01-16 22:30.")
        assertContains(saved(nightly, """"to": "12:00""""), "It can never run")
        assertContains(saved(""""type": "monthly", "day": 12, "time": "9:00""""), "Next: Tue 2027-01-12 09:00.")
        assertContains(saved(""""type": "sun", "event": "sunset""""), "the phone's place is unknown")
        assertEquals(grants(Permission.BackgroundLocation, Permission.ExactAlarms), person.asked)
    }

    @Test
    fun withNobodyThereItIsSavedWithEachLackAndItsHarm() {
        start(personOn = null)
        assertEquals(
            "It may fail: Handset has no permission to read contacts; " +
                "Handset has no permission to read text messages; Shizuku is not running. " +
                "It may run up to an hour late: Handset has no permission to set exact alarms. " +
                "Its answers stay in its history: Handset has no permission to send notifications.",
            create(nightly, agent("sms_read", "wifi_toggle")).substringAfterLast("22:30. "),
        )
        assertContains(text("rule_update", """{"rule": "A", "allowedTools": ["sms_read"]}"""), "It cannot run")
    }

    @Test
    fun aCardThatIsNeverAnsweredDoesNotLoseTheRuleOrItsResult() {
        start { Granter(it, ignore = setOf(Need.Grant(Permission.DoNotDisturb))) }
        assertContains(create(nightly, silence), "It cannot run")
        assertEquals(1, book.rules.value.size)
    }

    @Test
    fun whoeverRefusesTheLocationIsNotAskedForItAllTheTime() {
        start { Granter(it, refuse = setOf(Need.Grant(Permission.Location))) }
        create(boot, step("location_get"))
        assertEquals(grants(Permission.Location), person.asked)
    }

    @Test
    fun oneThatIsOffAsksWhenItIsSwitchedOn() {
        start()
        create(boot, """"enabled": false, $silence""")
        assertEquals(emptyList(), person.asked)
        text("rule_update", """{"rule": "A", "enabled": true}""")
        assertEquals(grants(Permission.DoNotDisturb), person.asked)
    }

    @Test
    fun aDroppedServiceIsALackToo() {
        start(PhoneState(disconnected = setOf(Permission.Notifications)))
        create(""""type": "notification"""", step("device_status"))
        assertEquals(listOf<Need>(Need.Reconnect(Permission.Notifications)), person.asked)
    }

    @Test
    fun aShizukuThatStartsNoServiceIsFoundOutWhenTheRuleIsSaved() {
        start(bare.copy(shizuku = true, shizukuBroken = true)) { Granter(it, refuse = setOf(Need.Shizuku)) }
        assertContains(create(""""type": "headset"""", step("wifi_toggle", """"on": false""")), "Shizuku")
    }

    @Test
    fun anAgentThatIsToldOfFilesNeedsAGrantAndThenGetsAccessToThem() {
        start()
        val saved = create(""""type": "headset"""", """"action": {"agent": "List what is new in /sdcard/Download"}""")
        assertContains(saved, "Its agent is told of /sdcard/Download, and may read no file.")
        text("rule_update", """{"rule": "A", "allowedTools": ["glob"]}""")
        assertContains(person.asked, Need.Grant(Permission.Files))
        val forbidding =
            """{"rule": "A", "allowedTools": [], "action": {"agent": "Never touch /sdcard/DCIM. Say hi"}}"""
        assertFalse("may read no file" in text("rule_update", forbidding))
    }
}
