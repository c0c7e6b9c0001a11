package dev.handset.sim.activity

import dev.handset.capability.ErrorCode
import dev.handset.device.Namespace
import dev.handset.device.Permission
import dev.handset.device.SoundMode
import dev.handset.device.Stream
import dev.handset.schema.BadInput
import kotlinx.coroutines.runBlocking
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.days

class UndoTest : ActivityTest() {
    private val sms = """sms_send {"to": "+15550100", "text": "Late"}"""
    private val light = """flashlight {"on": true}"""
    private val rule = """rule_create {"name": "Night", "trigger": {"type": "daily", "time": "23:00"},
        "action": {"steps": [{"tool": "sound_mode", "args": {"mode": "vibrate"}}]}}"""

    @Test
    fun aReceiptSaysWhatChangedFromWhatAndWhatWasSent() {
        given()
        task(
            "device_status",
            light,
            light,
            """sound_mode {"mode": "vibrate"}""",
            sms,
            """app_launch {"app": "Notes"}""",
        )
        assertEquals(
            listOf(
                "Changed the flashlight from off to on",
                "Changed the ringer from normal to vibrate",
                "Sent an SMS to +15550100: \"Late\" — This cannot be taken back.",
                "Used Notes — What was done there cannot be taken back.",
            ),
            lines,
        )
    }

    @Test
    fun whatFailsOrChangesNothingGetsNoReceipt() {
        given()
        attempt("""flashlight {"on": false}""", """file_move {"from": "/sdcard/none", "to": "/sdcard/b"}""")
        assertEquals(emptyList(), core.receipts.recent())
        assertContains(attempt("undo").single().error?.message.orEmpty(), "nothing to take back")
    }

    @Test
    fun everySettingComesBackUnderOneCard() {
        given()
        fun settings() = with(phone) {
            Stream.entries.map(audio::level) + audio.soundMode() + audio.isDoNotDisturb() + torch.isOn() + state.wifi +
                listOf("screen_brightness", "screen_brightness_mode", "new").map { settings.get(Namespace.System, it) }
        }
        val before = settings()
        task(
            light,
            """volume_set {"stream": "media", "percent": 10}""",
            """volume_set {"stream": "media", "percent": 90}""",
            """volume_set {"stream": "ring", "percent": 0}""",
            """dnd_set {"on": true}""",
            """brightness_set {"percent": 5}""",
            """brightness_set {"auto": true}""",
            """wifi_toggle {"on": false}""",
            """setting_put {"namespace": "system", "key": "new", "value": "1"}""",
            sms,
        )
        caller.asked.clear()
        assertContains(task("undo"), "Took back 9 of 10")
        assertEquals(before, settings())
        val card = caller.asked.single().summary.english
        assertContains(card, "• Changed the flashlight from off to on")
        assertContains(card, "This stays:\n• Sent an SMS")
        assertContains(lines, "Changed the flashlight from on to off")
    }

    @Test
    fun whatWasChangedSinceIsLeftAlone() {
        given()
        task(light, """sound_mode {"mode": "vibrate"}""")
        phone.audio.setSoundMode(SoundMode.Silent)
        assertEquals(
            listOf(
                "Changed the flashlight from off to on — Taken back.",
                "Changed the ringer from normal to vibrate — Left alone, because it has been changed since.",
            ),
            undo(),
        )
        assertEquals(SoundMode.Silent, phone.audio.soundMode())
    }

    @Test
    fun eachUndoGoesOneStepFurtherBackAndCanItselfBeUndone() {
        given()
        task(light)
        task("""dnd_set {"on": true}""")
        task("undo")
        assertTrue(phone.torch.isOn() && !phone.audio.isDoNotDisturb())
        task("undo")
        assertFalse(phone.torch.isOn())
        assertEquals(ErrorCode.Failed, attempt("undo").single().error?.code)
        undo()
        assertTrue(phone.torch.isOn())
        task("undo")
        assertFalse(phone.torch.isOn())
    }

    @Test
    fun whatIsBackAlreadyIsNotSaidToBeTakenBack() {
        given()
        task(light)
        phone.torch.set(false)
        assertContains(undo().single(), "nothing left to take back")
    }

    @Test
    fun aForgottenMemoryDoesNotComeBackBesideAPrivateOneWithItsWords() {
        given()
        task("""memory_save {"text": "I am diabetic"}""")
        task("""memory_forget {"id": 1}""")
        finish { core.memories.write("I am diabetic", isPrivate = true) }
        assertContains(undo().single(), "It is remembered as 2.")
        assertTrue(core.memories.all().single().isPrivate)
    }

    @Test
    fun theModelIsShownNoWordsOfAnotherTasksReceipt() {
        given()
        task("""reminder_set {"text": "Results are positive", "at": "17:00"}""", sms)
        val shown = task("activity_list") + task("undo")
        assertFalse("positive" in shown || "Late" in shown, shown)
    }

    @Test
    fun aSecondUndoInOneTurnDoesNotRedoTheFirst() {
        given()
        task(light, "undo", """dnd_set {"on": true}""", "undo")
        assertFalse(phone.torch.isOn() || phone.audio.isDoNotDisturb())
    }

    @Test
    fun anUndoOfWhatWasOnlySentTouchesNoEarlierTask() {
        given()
        task(light)
        task(sms)
        caller.asked.clear()
        assertContains(attempt("undo").single().error?.message.orEmpty(), "Nothing of that")
        assertTrue(phone.torch.isOn() && caller.asked.isEmpty())
    }

    @Test
    fun aMissingPermissionHoldsBackOnlyItsOwnLine() {
        given()
        task(light, """brightness_set {"percent": 5}""")
        val id = receipt.id
        phone.change { copy(denied = setOf(Permission.WriteSettings)) }
        assertContains(undo().last(), "It could not be taken back.")
        assertFalse(phone.torch.isOn())
        phone.change { copy(denied = emptySet()) }
        assertTrue(undo(id).all { it.endsWith("Taken back.") })
    }

    @Test
    fun aRuleThatIsMadeAgainIsStillFoundByItsEarlierChanges() {
        given()
        task(rule)
        val made = core.rules.rules.value.single().rule
        task("""rule_update {"rule": "Night", "enabled": false}""")
        assertEquals("Changed the automation \"Night\"\nIt is switched off.", receipt.lines.single().text.english)
        task("""rule_delete {"rule": "Night"}""")
        repeat(2) { task("undo") }
        assertEquals(made, core.rules.rules.value.single().rule)
        task("undo")
        assertEquals(emptyList(), core.rules.rules.value)
    }

    @Test
    fun aRulesRunHasAReceiptAndNoRuleCanUndo() {
        given()
        task(rule)
        finish { core.automations.runNow(core.rules.rules.value.single().id) }
        assertEquals("Night" to true, receipt.errand.title.english to receipt.errand.isRule)
        undo()
        assertEquals(SoundMode.Normal, phone.audio.soundMode())
        val undoing = rule.replace("Night", "Back").replace(Regex("""\{"tool".*?}}"""), """{"tool": "undo"}""")
        assertEquals(ErrorCode.InvalidArgs, attempt(undoing).single().error?.code)
    }

    @Test
    fun afterThirtyDaysNothingIsTakenBack() {
        given()
        task(light)
        val old = receipt.id
        runBlocking { sandbox.pass(31.days) }
        assertContains(assertFailsWith<BadInput> { undo() }.message, "over 30 days")
        task(sms)
        assertNull(core.receipts.recent().find { it.id == old })
    }
}
