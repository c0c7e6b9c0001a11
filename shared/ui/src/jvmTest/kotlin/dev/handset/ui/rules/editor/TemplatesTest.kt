package dev.handset.ui.rules.editor

import dev.handset.rules.RuleWording
import dev.handset.rules.editing.DataLabels
import dev.handset.rules.editing.text
import dev.handset.rules.templates.RULE_TEMPLATES
import dev.handset.rules.templates.RuleTemplate
import dev.handset.schema.textAt
import dev.handset.ui.words.CHINESE
import dev.handset.words.Words
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes

/** Each template is filled in, saved and lived with. */
class TemplatesTest : EditorBench() {
    private fun use(template: String, vararg blanks: Pair<String, String>) {
        beginTemplate(template)
        for ((label, text) in blanks) type(label, text)
        save()
    }

    private fun effects(kind: String, vararg keys: String) = sandbox.phone.effects.filter {
        it.textAt("kind") == kind
    }.map { effect -> keys.joinToString(" ") { "${effect.textAt(it)}" } }

    private val sent get() = effects("sms.sent", "to", "text")
    private val notices get() = effects("notice.posted", "text")
    private val dnd get() = effects("dnd.set", "on")
    private val brightness get() = effects("setting.put", "key", "value").filter { it.startsWith("screen_brightness ") }

    @Test
    fun quietInMeetings() {
        onPhone("calendar: [{title: Review, start: 2027-01-11 10:00, end: 2027-01-11 11:00}]")
        use("meetings")
        pass(150.minutes)
        assertEquals(listOf("vibrate"), effects("sound_mode.set", "mode"))
        pass(1.hours)
        assertEquals(listOf("vibrate", "normal"), effects("sound_mode.set", "mode"))
    }

    @Test
    fun quietAtNight() {
        use("night", "Until" to "6:30 am")
        pass(22.hours)
        assertEquals(listOf("true"), dnd)
        pass(45.minutes)
        assertEquals(listOf("true", "false"), dnd)
    }

    @Test
    fun forwardCodes() {
        use("codes", "Sender" to "ParcelCo", "Forward to" to "+1 555 0100")
        send(DraftsEvent.EditRule("r1"))
        for (shown in listOf(RuleWording.whole(stored.single()), entry("A text message comes").detail)) {
            assertContains("$shown", "4 digits in a row")
            assertFalse("[0-9]" in "$shown", "$shown")
        }
        happen("sms: {from: '+15550199', text: ParcelCo told me 999999}")
        happen("sms: {from: ParcelCo, text: We are on our way.}")
        happen("sms: {from: ParcelCo, text: Parcel 7781 has the code 111222}")
        assertEquals(listOf("+15550100 Forwarded: Parcel 7781 has the code 111222"), sent)
    }

    @Test
    fun replyToAMissedCall() {
        onPhone("contacts: [{name: Mum, phone: '+15550111'}]")
        use("missed", "Caller" to "Mum")
        assertContains(RuleWording.whole(stored.single()).english, "to [caller].")
        happen("call: {number: '+15550199', kind: missed}")
        repeat(2) { happen("call: {number: '+15550111', kind: missed}") }
        assertEquals(listOf("+15550111 I cannot talk now. I will call you back."), sent)
        pass(1.hours)
        happen("call: {number: '+15550111', kind: missed}")
        assertEquals(2, sent.size)
    }

    @Test
    fun lowBatteryAwayFromHome() {
        onPhone("ssid: Home")
        use("battery", "Wi-Fi network at home" to "Home")
        for (event in listOf("battery: 24", "battery: 80", "wifi: Office", "battery: 22")) happen(event)
        assertEquals(listOf("The battery is at 22%. Find a charger soon."), notices)
        assertEquals(1, brightness.size)
    }

    @Test
    fun dimAtSunset() {
        use("sunset", "Latitude" to "52,52", "Longitude" to "13.405")
        // In Berlin it sets at about 16:15 that day.
        pass(8.hours)
        assertEquals(0, brightness.size)
        pass(30.minutes)
        assertEquals(1, brightness.size)
        pass(15.hours)
        assertEquals(2, brightness.distinct().size)
    }

    @Test
    fun rentReminder() {
        use("rent")
        pass(21.days)
        assertEquals(emptyList(), notices)
        pass(2.hours)
        assertEquals(listOf("The rent is due today."), notices)
    }

    @Test
    fun birthday() {
        use("birthday", "Recipient" to "+15550111", "Month" to "1", "Day of the month" to "13")
        pass(2.days)
        assertEquals(emptyList(), sent)
        pass(30.days)
        assertEquals(listOf("+15550111 Happy birthday!"), sent)
    }

    @Test
    fun morningBriefing() {
        use("briefing")
        pass(6.days)
        assertEquals(List(4) { "Tell me in a few lines what is in my calendar and reminders today." }, prompts)
        assertEquals(List(4) { "Dentist at 15:00." }, notices)
    }

    @Test
    fun driving() {
        onPhone("bluetooth: true")
        use("driving", "The car’s Bluetooth name" to "Golf")
        for (device in listOf("Speaker", "off", "Golf")) happen("bluetooth: $device")
        assertEquals(listOf("true"), dnd)
        happen("bluetooth: off")
        assertEquals(listOf("true", "false"), dnd)
    }

    @Test
    fun arriveHome() {
        onPhone("soundMode: vibrate, location: {latitude: 52.4, longitude: 13.4}")
        use("home", "Latitude" to "52.52", "Longitude" to "13.405")
        happen("location: {latitude: 52.45, longitude: 13.4}")
        assertEquals(emptyList(), effects("sound_mode.set", "mode"))
        happen("location: {latitude: 52.52, longitude: 13.405}")
        assertEquals(listOf("normal"), effects("sound_mode.set", "mode"))
    }

    @Test
    fun headphones() {
        onPhone("volume: {media: 100}")
        use("headphones")
        happen("headset: true")
        assertEquals(listOf("media 40"), effects("volume.set", "stream", "percent"))
    }

    @Test
    fun inChineseEachHasItsNameAndTextsInChineseWithTheSameData() {
        fun textsOf(template: RuleTemplate, say: (Words) -> String) = with(template.draft(say)) {
            listOf(name) + template.blanks.filter { it.preset != null }.map { this[it.place].textAt().orEmpty() }
        }
        fun dataIn(text: String) = DataLabels().spansIn(text).map { text.substring(it.range) }
        for (template in RULE_TEMPLATES) {
            val chinese = textsOf(template) { it.worded(CHINESE) }
            assertTrue(chinese.all { text -> text.any { it in '一'..'鿿' } }, "$chinese")
            assertEquals(textsOf(template) { it.english }.map(::dataIn), chinese.map(::dataIn))
        }
    }
}
