package dev.handset.sim

import dev.handset.capability.ErrorCode
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

/** Numbers, names, SIMs and dates, through the tools. */
class PeopleTest : PhoneTest() {
    private val base = PhoneState(now = "2027-01-11 8:00", zone = "UTC", shizuku = false)

    private fun lines(tool: String, args: String = "{}") = text(tool, args).lines().drop(1)

    private fun Random.spelling(number: String): String {
        val zero = "0٠۰०০๐０".random(this)
        val gaps = listOf("", "", "", " ", "-", ".", "\u00a0", "\u2011", "\u200e")
        val digits = number.map { (if (it == '+') "+" else "${zero + it.digitToInt()}") + gaps.random(this) }
        return listOf("%s", "\u202a%s\u202c", "%s x12").random(this).format(digits.joinToString("").trimEnd('.', '-'))
    }

    @Test
    fun aNumberThatOneToolPrintsTheNextAccepts() {
        val random = Random(49)
        val plans =
            listOf("US +1 212555 -", "DE +49 1715550 0", "IR +98 912555 0", "CN +86 1380013 -", "GB +44 207946 0")
        repeat(60) {
            val (region, code, start, trunk) = plans.random(random).split(' ')
            val own = start + random.nextInt(1000, 9999)
            val forms = listOf(code + own, trunk.trim('-') + own)
            val (saved, texted, called) = List(3) { random.spelling(forms.random(random)) }
            given(
                base.copy(
                    region = region,
                    contacts = listOf(SimContact("Other", "+33${own.takeLast(9)}"), SimContact("Reza", saved)),
                    sms = listOf(SimSms(from = texted, text = "Hi"), SimSms(from = "+33$own", text = "No")),
                    calls = listOf(SimCall(called)),
                ),
            )
            val printed = listOf(lines("contacts_search", """{"query":"Reza"}""").single().substringAfter(": ")) +
                listOf("sms_read", "call_log_read")
                    .map { lines(it, """{"contact":"Reza"}""").single().substringAfter('(').substringBefore(')') }
            for (number in printed) {
                assertContains(lines("contacts_search", """{"query":"$number"}""").single(), "Reza", message = number)
                assertEquals(1, lines("call_log_read", """{"contact":"$number"}""").size, number)
                text("sms_send", """{"to":"$number","text":"a"}""")
                assertContains(forms, phone.effects.last().textAt("to"), number)
            }
            assertEquals(4, lines("sms_read", """{"contact":"$saved"}""").size, saved)
        }
    }

    @Test
    fun theRegionIsTheLocalesUnlessItIsGiven() {
        val people = base.copy(
            contacts = listOf(SimContact("Sam", "+12079460958"), SimContact("Ann", "+442079460958")),
            sms = listOf(SimSms(from = "2079460958", text = "Hi")),
        )
        val phones = mapOf(people to "Sam", people.copy(locale = "en_GB") to "Ann", people.copy(region = "gb") to "Ann")
        for ((state, name) in phones) {
            given(state)
            assertContains(text("sms_read"), name)
        }
    }

    @Test
    fun theMessagesAppHasOneThreadForEachPerson() {
        val senders = listOf("(212) 555-0100", "+13105550100", "+12125550100")
        val sms = senders.mapIndexed { index, from -> SimSms(from = from, text = "Text $index") }
        given(base.copy(contacts = listOf(SimContact("Sam", "۲۱۲۵۵۵۰۱۰۰")), sms = sms))
        assertFalse("Text 0" in text("app_launch", """{"app":"Messages"}"""))
        text("screen_tap", """{"text":"Sam"}""")
        phone.receiveSms("1-212-555-0100", "Text 3")
        val shown = Regex("Sam: Text (.)").findAll(text("screen_read")).map { it.groupValues[1] }
        assertEquals(listOf("0", "2", "3"), shown.toList())
    }

    @Test
    fun eachSearchFoldsLetters() {
        val name = "Łukasz O’Sø"
        given(
            base.copy(
                contacts = listOf(SimContact(name)),
                sms = listOf(SimSms(from = "110", text = name)),
                notifications = listOf(SimNotification("com.example", name)),
            ),
            files = mapOf("/sdcard/$name.txt" to FileContent.Text("Æ".repeat(200) + name)),
        )
        val searches = listOf("contacts_search", "sms_read", "notification_list").map { it to "query" } +
            listOf("file_search" to "name", "file_search" to "text")
        for ((tool, key) in searches) assertContains(text(tool, """{"$key":"lukasz o'so"}"""), name, message = tool)
        assertContains(text("file_search", """{"text":"lukasz"}"""), "\"" + "Æ".repeat(60) + name)
        assertContains(text("app_list", """{"query":"ｃｌøck"}"""), "Clock")
    }

    @Test
    fun anSmsLeavesFromTheSimThatItsCardShows() {
        given(base.copy(sims = listOf(SimSlot("Telia SE"), SimSlot("Vodafone", default = true))))
        assertContains(text("device_status"), "SIMs: SIM 1 (\"Telia SE\"); SIM 2 (\"Vodafone\"), the default")
        for ((sim, slot) in mapOf("" to 2, "1" to 1, "SIM 2" to 2, "telia" to 1)) {
            val args = """{"to":"110","text":"a","sim":"$sim"}"""
            val card = toolsOf(phone).single { it.descriptor.name == "sms_send" }.prepare(parseJson(args)).summary
            assertContains(card.english, "Send an SMS to 110 from SIM $slot (")
            assertContains(text("sms_send", args), "Sent to 110 from SIM $slot (")
            assertEquals(effect("sms.sent", "to" to "110", "text" to "a", "sim" to slot), phone.effects.last())
        }
    }

    @Test
    fun aChoiceThatNamesNoOneSimListsThemAndSendsNothing() {
        given(base.copy(sims = listOf(SimSlot("O2"), SimSlot("O2", signal = false))))
        for (sim in listOf("", "3", "O2", "Work")) {
            val message = failure(ErrorCode.InvalidArgs, "sms_send", """{"to":"110","text":"a","sim":"$sim"}""")
            assertContains(message, "SIM 1 (\"O2\"); SIM 2 (\"O2\")")
        }
        assertContains(
            failure(ErrorCode.Failed, "sms_send", """{"to":"110","text":"a","sim":2}"""),
            "no mobile service",
        )
        assertEquals(emptyList(), phone.effects)
    }

    @Test
    fun toolsTakeDatesAndTimesAsPeopleTypeThem() {
        given(base)
        assertContains(text("alarm_set", """{"time":"9:30 pm"}"""), "Mon 2027-01-11 21:30")
        assertContains(
            text("calendar_add", """{"title":"a","start":"Jan 12, 2027 3pm"}"""),
            "15:00 to Tue 2027-01-12 16:00",
        )
        assertContains(text("calendar_add", """{"title":"b","start":"2027年1月13日"}"""), "all day on Wed 2027-01-13")
        assertEquals(1, lines("calendar_read", """{"from":"2027/1/12","to":"2027/1/12 4pm"}""").size)
        assertContains(failure(ErrorCode.InvalidArgs, "calendar_read", """{"to":"01/02/2027"}"""), "year first")
    }
}
