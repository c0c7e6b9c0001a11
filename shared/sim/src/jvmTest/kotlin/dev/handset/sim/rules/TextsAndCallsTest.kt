package dev.handset.sim.rules

import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.rules.Harm
import dev.handset.rules.Lack
import dev.handset.rules.RunOutcome.Done
import dev.handset.rules.RunOutcome.Failed
import dev.handset.rules.Skip
import dev.handset.rules.readRule
import dev.handset.schema.BadInput
import dev.handset.session.Settings
import dev.handset.sim.SimContact
import dev.handset.sim.rehearsal.LifePlayer
import dev.handset.sim.rehearsal.readLife
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

class TextsAndCallsTest : RuleTest() {
    private val family = base.copy(
        region = "DE",
        contacts = listOf(
            SimContact("Dad", "030 2345678"),
            SimContact("Mum ❤️", "0171 2345678", morePhones = listOf("030 2345678")),
            SimContact("Mumtaz", "0171 7654321"),
            SimContact("Alex 🔧", "0172 1111111"),
            SimContact("Alex ❤️", "0172 2222222"),
            SimContact("王 芳", "+8613800000000"),
        ),
    )

    private fun givenAll(vararg triggers: String, settings: Settings = Settings()) {
        val rules = triggers.mapIndexed { index, trigger -> rule(trigger, name = "R$index") }
        given(*rules.toTypedArray(), state = family, settings = settings)
    }

    private fun text(from: String, text: String = "Hi") = happen("sms: {from: '$from', text: '$text'}")

    private fun call(kind: String, number: String) = happen("call: {number: '$number', kind: $kind}")

    private fun seen(id: String, name: String) = runs(id).map { it.data.getValue(name) }

    private fun read(trigger: String) = yaml(rule(trigger)).readRule(core.ruleCheck::fitToSave)

    @Test
    fun fromFitsAWholeNameANumberOrASenderIdAndNeverTheText() {
        givenAll(
            *listOf("mum", "'0171/2345678'", "parcelco", "Alex", "Alex ❤️", "王芳").map {
                "type: sms, from: $it"
            }.toTypedArray(),
        )
        for (sender in listOf("+491717654321", "ParcelCo2", "+491721111111", "2345678", "")) {
            text(sender, "Mum ParcelCo 0171 2345678")
        }
        listOf("+491712345678", "+49302345678", "ParcelCo", "+491722222222", "+8613800000000").forEach(::text)
        assertEquals(listOf("+491712345678", "+49302345678"), seen("r1", "from"))
        assertEquals(
            listOf(
                listOf("Mum ❤️", "Mum ❤️"),
                listOf("Mum ❤️"),
                listOf("ParcelCo"),
                listOf(),
                listOf("Alex ❤️"),
                listOf("王 芳"),
            ),
            (1..6).map { seen("r$it", "name") },
        )
    }

    @Test
    fun aContactsNameIsNoSenderIdUnlessItIsSavedAsTheirNumber() {
        val bank = SimContact("Sparbank", "030 111222", morePhones = listOf("SPARBANK"))
        val rules = arrayOf(rule("type: sms, from: Mum"), rule("type: sms, from: Sparbank", name = "B"))
        given(*rules, state = family.copy(contacts = family.contacts + bank))
        listOf("MUM", "+491712345678", "Sparbank").forEach(::text)
        assertEquals(listOf(Skip.OtherSender, Done), outcomes)
        assertEquals(listOf(Done), runs("r2").map { it.outcome })
    }

    @Test
    fun aSecondCallIsNoRepeatButOneThatIsToldTwiceIs() {
        givenAll("type: call, event: missed")
        for (gap in listOf(1, 20, 300)) happen("call: {number: '+491712345678', kind: missed}", then = gap.seconds)
        assertEquals(listOf(Done, Skip.TooSoon, Done), outcomes)
    }

    @Test
    fun oncePerAnswersEachSenderOnceHoweverTheyAreHeard() {
        val answer = "{tool: sms_send, args: {to: '{trigger.from}', text: Driving}}"
        val triggers = "[{type: sms}, {type: call, event: missed}]"
        given("{name: A, trigger: $triggers, oncePer: 1h, action: {steps: [$answer]}}", state = family)
        happen("sms: {from: '+491717654321', text: One}", then = 5.seconds)
        for (text in listOf("Two", "Three")) happen("sms: {from: '+491712345678', text: $text}", then = 5.seconds)
        happen("off: 10", then = 20.minutes)
        call("missed", "0171 2345678")
        pass(1.hours)
        text("+491712345678")
        assertEquals(listOf("Mumtaz", "Mum ❤️", "Mum ❤️"), runs().filter { it.skip == null }.map { it.data["name"] })
        assertEquals(2, runs().filter { it.skip == Skip.TooSoon }.sumOf { it.count })
    }

    @Test
    fun anAutoReplyPassesOverSendersWithNoNumberAndTriesAgainAfterAFailure() {
        val answer = "{tool: sms_send, args: {to: '{trigger.from}', text: Driving}}"
        given(rule("type: sms", "oncePer: 1h, action: {steps: [$answer]}"))
        listOf("Amazon", "").forEach(::text)
        assertEquals(listOf(Skip.OtherSender) to 0, outcomes to effectsOf("notice.posted").size)
        given(rule("type: sms", "oncePer: 1h, action: {steps: [{tool: file_read, args: {path: /sdcard/no.txt}}]}"))
        listOf("One", "Two").forEach { text("+15550101", it) }
        assertEquals(listOf(Failed, Failed), outcomes)
    }

    @Test
    fun commonSlipsInAFileAreReadOrExplained() {
        given()
        val weekly = read("type: weekly, time: '7:00', days: [Weekends, mon]").triggers.single()
        assertEquals(read("type: weekly, time: '7:00', days: [mon, sat, sun]").triggers.single(), weekly)
        val escape = assertFailsWith<BadInput> { read("type: sms, matches: \"\\d{4}\"") }
        assertContains(escape.message.orEmpty(), "in 'single quotes'")
        val braces = assertFailsWith<BadInput> { read("type: sms, from: {trigger.from}") }
        assertContains(braces.message.orEmpty(), "write \"{trigger.from}\" in quotes")
    }

    @Test
    fun oncePerTellsChatsApartAndNeedsASender() {
        val steps = "oncePer: 1h, action: {steps: [{tool: device_status}]}"
        given(rule("type: notification", steps))
        for ((title, text) in listOf("Sam" to "a", "Kim" to "b", "Sam" to "c")) {
            happen("notification: {app: com.android.messaging, title: $title, text: $text}")
        }
        assertEquals(listOf(Done, Done, Skip.TooSoon), outcomes)
        val refusal = assertFailsWith<BadInput> { yaml(rule("type: boot", steps)).readRule(core.ruleCheck::fitToSave) }
        assertContains(refusal.message.orEmpty(), "oncePer needs an sms, call or notification trigger")
    }

    @Test
    fun namedGroupsBecomeData() {
        givenAll(
            """type: sms, matches: '(?i)code (?<code>\d{6})(?: for (?P<shop>[\u4e00-\u9fa5]+))?'""",
            """type: notification, app: Messages, matches: '^CODE (?<code>\d+)'""",
        )
        listOf("No code here", "CODE 111222", "Your code 333444 for 书店").forEach { text("Bank", it) }
        assertEquals(listOf("111222" to "", "333444" to "书店"), seen("r1", "code").zip(seen("r1", "shop")))
        assertEquals(listOf("111222"), seen("r2", "code"))
    }

    @Test
    fun aPatternThatWouldBacktrackForEverJustDoesNotMatch() {
        givenAll("type: sms, matches: '^(a+)+$'", "type: sms, matches: '^.{0,500}b'")
        text("Stranger", "a".repeat(400) + "b")
        assertEquals(listOf(0, 1), listOf(runs("r1").size, runs("r2").size))
    }

    @Test
    fun aBadPatternIsRefusedWithItsCause() {
        given()
        val complaints = mapOf(
            "(\\d+" to "is no regular expression: missing closing )",
            "(?<=code )\\d+" to "cannot look ahead or behind",
            "(a)\\1" to "cannot refer back",
            "(?<验证码>\\d+)" to "must name a group with ASCII letters",
            "(?<a>x)(?<a>y)" to "is no regular expression: duplicate capture group name",
            "(?<text>.+)" to "names a group text, but the trigger gives {trigger.text} itself",
            "(?<time>.+)" to "names a group time",
            "((a{500}){500}){500}" to "repeats too much",
            "(a?){500}" to "repeats too much",
            "(?i)[\\x{100}-\\x{ffff}]" to "cannot ignore case",
        )
        for ((pattern, complaint) in complaints) {
            for (type in listOf("sms", "notification")) {
                val refusal = assertFailsWith<BadInput>(pattern) { read("type: $type, matches: '$pattern'") }
                assertContains(refusal.message.orEmpty(), "trigger.matches $complaint")
            }
        }
    }

    @Test
    fun aDeclinedCallIsNotMissedAndASecondCallHasItsOwnEvents() {
        givenAll("type: call, event: incoming", "type: call, event: missed", "type: call, event: ended")
        call("declined", "+491717654321")
        call("incoming", "+491712345678")
        call("missed", "")
        call("ended", "+491712345678")
        call("outgoing", "+4989123456")
        call("ended", "+4989123456")
        assertEquals(listOf("Mumtaz", "Mum ❤️", ""), seen("r1", "name"))
        assertEquals(listOf(""), seen("r2", "from"))
        assertEquals(listOf("Mum ❤️", "+4989123456"), seen("r3", "name"))
        assertEquals(listOf(0, 240, 0, 120), phone.state.calls.map { it.seconds })
    }

    @Test
    fun aTextWaitsForThePhoneToStartAndACallDoesNot() {
        givenAll("type: sms", "type: call, event: missed")
        val events = "[{at: '8:01', off: 9}, {at: '8:05', sms: {from: Bank, text: Hi}, call: {kind: missed}}]"
        LifePlayer(sandbox).schedule(readLife(yaml("events: $events")))
        pass(20.minutes)
        assertEquals(listOf("11 08:10 Done"), timeline)
        assertEquals(emptyList(), runs("r2"))
    }

    @Test
    fun withoutTheContactsANameFitsOnlyASenderId() {
        givenAll(
            "type: sms, from: Dad",
            "type: call, event: missed, from: Dad",
            "type: call, event: missed, from: 030 2345678",
        )
        phone.change { copy(denied = setOf(Permission.Contacts)) }
        text("+49302345678")
        call("missed", "+49302345678")
        assertEquals(listOf(listOf(), listOf(), listOf("+49302345678")), (1..3).map { seen("r$it", "name") })
        val contacts = Need.Grant(Permission.Contacts)
        assertEquals(
            listOf(listOf(Lack(contacts, Harm.MayFail)), listOf(Lack(contacts, Harm.CannotRun)), listOf()),
            core.rules.rules.value.map { core.ruleNeeds.lacksOf(it.rule) },
        )
    }

    @Test
    fun nothingIsHeardOfAnAppThatIsOffLimits() {
        val closed = Settings(offLimits = setOf("com.android.messaging"))
        givenAll("type: sms", "type: call, event: missed", settings = closed)
        text("Bank")
        call("missed", "+491712345678")
        assertEquals(listOf(0, 1), listOf(runs("r1").size, runs("r2").size))
        assertContains(core.triggerDoubts.of(read("type: sms")).single().english, "Messages is off limits")
        core.settings.update { it.copy(offLimits = setOf("com.android.dialer")) }
        text("Bank")
        call("missed", "+491712345678")
        assertEquals(listOf(1, 1), listOf(runs("r1").size, runs("r2").size))
    }

    @Test
    fun aNameThatNoContactHasIsDoubted() {
        givenAll()
        fun doubts(from: String) =
            core.triggerDoubts.of(read("type: call, event: missed, from: $from")).map { it.english }
        assertEquals(listOf("No contact with a number has the whole name \"Mom\", so no call fits."), doubts("Mom"))
        assertEquals(emptyList(), doubts("Mum") + doubts("089 123456"))
    }
}
