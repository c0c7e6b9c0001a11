package dev.handset.sim.rehearsal

import dev.handset.device.ContactsPort
import dev.handset.device.Device
import dev.handset.device.StatusPort
import dev.handset.rules.preview.Finding.Fails
import dev.handset.rules.preview.Finding.Unknown
import dev.handset.rules.preview.Finding.Works
import dev.handset.rules.preview.RuleOnCard
import dev.handset.schema.parseJson
import dev.handset.session.Settings
import dev.handset.sim.DirectCaller
import kotlinx.coroutines.runBlocking
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Proxy
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class PreviewStepsTest : Previewer() {
    private val light = "{tool: flashlight, args: {on: true}}"
    private val bank = "contacts: [{name: Mum, phone: '+15550111'}], sms: [{from: Bank, text: Code 4821}]"

    /** Writes down each method of each port that is called. */
    private fun spiedOn(target: Any, type: Class<*>, calls: MutableSet<String>): Any =
        Proxy.newProxyInstance(type.classLoader, arrayOf(type)) { _, method, args ->
            val result = try {
                method.invoke(target, *args.orEmpty())
            } catch (thrown: InvocationTargetException) {
                throw thrown.targetException
            }
            if (type == Device::class.java) return@newProxyInstance spiedOn(result, method.returnType, calls)
            result.also { calls += "${type.simpleName.removeSuffix("Port")}.${method.name}" }
        }

    @Test
    fun aMeetingIsTriedThroughItsWaitAndItsUndo() {
        given("soundMode: vibrate, calendar: [{title: Review, start: '2027-01-12 10:00', end: '2027-01-12 11:00'}]")
        val steps =
            arrayOf("{tool: sound_mode, args: {mode: silent}}", "{wait: {until: '{trigger.end}'}}", "{undo: true}")
        val preview = preview(rule("{type: calendar}", *steps))

        assertContains(preview.occasion.whole, "As it would run on Tue 2027-01-12 10:00")
        assertContains(preview.occasion.whole, "taken from this phone, as a sample. | Title: \"Review\"")
        assertEquals(listOf(Works, Works, Works), preview.steps.findings)
        assertContains(preview.steps[0].whole, "Changed the ringer from vibrate to silent")
        assertContains(preview.steps[1].whole, "Wait until Tue 2027-01-12 11:00")
        assertContains(preview.steps[2].whole, "Changed the ringer from silent to vibrate")
        assertEquals("It runs once. | Tue 12: 10:00", preview.week.whole)
    }

    @Test
    fun theBranchAndTheResultsAreThoseOfThisPhone() {
        val steps = arrayOf(
            "{if: {ssid: Home}, then: [$light], else: [{tool: location_get, as: here}, " +
                "{tool: sms_send, args: {to: '+15550111', text: 'At {here.latitude}'}}]}",
        )
        given("ssid: Home, flashlight: true")
        assertContains(tried(*steps).whole, Regex("That is so.*\n.*Nothing changes"))
        given("$bank, ssid: Office, location: {latitude: 52.52, longitude: 13.4}")
        val away = tried(*steps)
        assertEquals(listOf(Works, Works, Works), away.findings)
        assertContains(away[0].whole, "the other way")
        assertContains(away[2].whole, "Sent an SMS to Mum (+15550111): \"At 52.52\"")
    }

    @Test
    fun theRealPhoneIsOnlyRead() {
        val calls = mutableSetOf<String>()
        val state = "$bank, calendar: [{title: Review, start: '2027-01-11 10:00'}], clipboard: Secret, " +
            "notifications: [{app: com.android.messaging, title: Mum, text: Hi, reply: true, " +
            "number: 1, at: '2027-01-11 7:00'}]"
        given(state, mapOf("/sdcard/Download/a.txt" to "A")) { spiedOn(it, Device::class.java, calls) as Device }
        val before = phone.state to phone.files.list()
        val steps = mapOf(
            "volume_set" to "{stream: ring, percent: 0}",
            "dnd_set" to "{on: true}",
            "brightness_set" to "{percent: 10}",
            "flashlight" to "{on: true}",
            "bluetooth_toggle" to "{on: true}",
            "setting_put" to "{namespace: secure, key: a, value: b}",
            "alarm_set" to "{time: '9:00'}",
            "timer_set" to "{seconds: 60}",
            "device_status" to "{}",
            "sms_send" to "{to: '+15550111', text: Hi}",
            "sms_read" to "{}",
            "call_place" to "{to: Mum}",
            "contact_save" to "{name: Mum, email: mum@example.com}",
            "calendar_add" to "{title: Lunch, start: '2027-01-11 12:00'}",
            "calendar_read" to "{}",
            "notification_reply" to "{id: '{trigger.id}', text: Later}",
            "notify" to "{text: Hi}",
            "clipboard_set" to "{text: Hi}",
            "file_write" to "{path: /sdcard/Notes/b.txt, content: B}",
            "file_move" to "{from: /sdcard/Download/a.txt, to: /sdcard/Notes/a.txt}",
            "file_list" to "{path: /sdcard/Notes}",
            "file_delete" to "{path: /sdcard/Notes/b.txt}",
        ).map { (tool, args) -> "{tool: $tool, args: $args}" }
        val lines = preview(rule("{type: notification}", *steps.toTypedArray(), "{undo: true}")).steps

        assertEquals(List(steps.size + 1) { Works }, lines.findings, lines.whole)
        assertContains(lines[10].whole, "Code 4821")
        assertContains(lines[14].whole, Regex("Review.*Lunch"))
        assertContains(lines[20].whole, Regex("a.txt.*b.txt"))
        assertEquals(before.first, phone.state)
        assertEquals(emptyList(), phone.effects + phone.files.effectsSince(before.second))
        val looks = "all find between active stat list open now next steps level sims region handlers hardware " +
            "battery soundMode messagesApp phoneApp"
        val reads =
            Regex(
                """\w+\.(get\w*|is[A-Z]\w*|${looks.replace(' ', '|')})""",
            )
        assertEquals(emptyList(), calls.filterNot(reads::matches))
        assertFalse(calls.any { it.startsWith("Clipboard") || it.startsWith("Location") }, "$calls")
    }

    @Test
    fun whatCannotBeRehearsedIsSaidAndTheRestIsStillTried() {
        given("locked: true", mapOf("/sdcard/big.txt" to "x".repeat(4_000_001)))
        val lines = tried(
            "{tool: app_launch, args: {app: Settings}}",
            "{tool: screen_tap, args: {text: Battery}}",
            "{tool: browser_open, args: {url: 'https://example.com/'}}",
            "{tool: file_download, args: {url: 'https://example.com/a.pdf'}}",
            "{tool: file_read, args: {path: /sdcard/big.txt}}",
            "{tool: clipboard_get}",
            "{tool: reminder_list}",
            "{ask: 'Is it late?', as: late}",
            "{tool: notify, args: {text: 'Late: {late}'}}",
            light,
            "{if: {value: '{late}', is: 'yes'}, then: [$light]}",
        )
        val reasons = listOf("another app", "another app", "the web", "the web", "too large", "clipboard is not") +
            listOf("own records", "asks no model", "result of a step")
        assertEquals(List(9) { Unknown } + Works + Unknown + Unknown, lines.findings, lines.whole)
        reasons.zip(lines) { reason, line -> assertContains(line.whole, reason) }
        assertFalse(lines.whole.contains(Regex("5550100|[a-z]_[a-z]|[{}]")), lines.whole)
    }

    @Test
    fun aStepDoesNotFailForLackOfWhatAnUnrehearsedOneWouldMake() {
        given()
        val lines = tried(
            "{tool: file_download, args: {url: 'https://example.com/a.pdf'}}",
            "{tool: file_move, args: {from: /sdcard/Download/a.pdf, to: /sdcard/Documents/}}",
        )
        assertEquals(listOf(Unknown, Unknown), lines.findings)
    }

    @Test
    fun whatWouldReallyFailIsSaidWithoutToolNames() {
        given(settings = Settings(offLimits = setOf("com.android.settings")))
        val missing =
            tried(light, "{tool: file_read, args: {path: /sdcard/zzz.txt}}", "{wait: 1m}", light, "{undo: true}")
        assertEquals(listOf(Works, Fails, Works), missing.findings)
        assertContains(missing[1].whole, "\"/sdcard/zzz.txt\" does not exist. | The steps after it would be left out.")
        assertContains(
            tried("{tool: app_launch, args: {app: Settings}}").single {
                it.finding == Fails
            }.whole,
            "off limits",
        )
        assertContains(
            tried("{tool: app_launch, args: {app: Qqqqq}}").single {
                it.finding == Fails
            }.whole,
            "is installed",
        )
    }

    @Test
    fun aPermissionThatWillBeAskedForFailsNoStep() {
        given("$bank, denied: [dnd, read_sms, files, calendar]")
        val steps =
            arrayOf(
                "{tool: dnd_set, args: {on: true}}",
                "{tool: sms_read}",
                "{tool: file_write, args: {path: /sdcard/a.txt, content: A}}",
            )
        val preview = preview(rule("{type: calendar}", *steps))
        assertEquals(listOf(Works, Unknown, Unknown), preview.steps.findings, preview.steps.whole)
        assertContains(preview.steps[1].whole, "Handset may not yet read text messages")
        assertContains(preview.occasion.whole, "It cannot run: Handset has no permission to")
        assertContains(preview.week.single { it.finding == Unknown }.whole, "may not yet use the calendar")
    }

    @Test
    fun aPatternIsTriedOnlyWithATextThatFits() {
        val forward = "{tool: sms_send, args: {to: '+15550111', text: 'It is {trigger.code}'}}"
        given(bank)
        val found = preview(rule("{type: sms, from: Bank, matches: '(?<code>[0-9]{4})'}", forward))
        assertContains(found.steps.single { it.finding == Works }.whole, "It is 4821")
        val none = preview(rule("{type: sms, from: Bank, matches: '(?<code>[0-9]{6})'}", forward, light))
        assertEquals(listOf(Unknown, Works), none.steps.findings)
        assertContains(none.occasion.whole, "No text on this phone fits its pattern")
        assertContains(preview(rule("{type: call, event: missed, from: Nobody}", light)).occasion.whole, "No contact")
    }

    @Test
    fun aNotificationOfAnAppThatIsOffLimitsIsNoSample() {
        given(
            "notifications: [{app: com.android.settings, title: Secret}]",
            settings = Settings(offLimits = setOf("com.android.settings")),
        )
        val step = "{tool: notify, args: {text: '{trigger.title}'}}"
        val any = preview(rule("{type: notification}", step))
        assertContains(any.occasion.whole, "made-up sample")
        assertFalse("Secret" in "$any")
        assertContains(
            preview(rule("{type: notification, app: Settings}", step)).occasion.single {
                it.finding == Fails
            }.whole,
            "off limits",
        )
    }

    @Test
    fun conditionsThatDoNotHoldNowAreNamedAndTheStepsAreTried() {
        given("battery: 80")
        val preview = preview(rule("{type: boot}", light, more = "name: A, conditions: {batteryMax: 30, app: Maps}"))
        assertContains(preview.occasion.whole, Regex("would be skipped.*30%"))
        assertContains(preview.occasion.single { it.finding == Unknown }.whole, "Which app will be on the screen")
        assertEquals(listOf(Works), preview.steps.findings)
    }

    @Test
    fun whatItReadIsNotInTheCardsTextNorInTheResult() = runBlocking {
        given(bank)
        val caller = DirectCaller(core.hub)
        val rule = """{"name":"A","trigger":{"type":"boot"},"action":{"steps":[{"tool":"sms_read"}]}}"""
        val result = caller.call("rule_create", parseJson(rule))
        val card = caller.asked.single()
        assertContains((card.items.single().supplement as RuleOnCard).preview().steps.whole, "Code 4821")
        assertFalse("4821" in "$result $card ${card.summary} ${core.receipts.recent()}")

        caller.call("rule_update", parseJson("""{"rule":"A","enabled":false}"""))
        assertEquals(null, caller.asked.last().items.single().supplement)
    }

    @Test
    fun aPortThatBreaksFailsNoStepAndNoCaller() {
        given { phone ->
            object : Device by phone {
                override val contacts = object : ContactsPort by phone.contacts {
                    override fun all(): Nothing = error("No provider")
                }
            }
        }
        assertEquals(listOf(Unknown, Works), tried("{tool: contacts_search}", light).findings)
        given { phone ->
            object : Device by phone {
                override val status = object : StatusPort by phone.status {
                    override fun battery(): Nothing = error("No battery")
                }
            }
        }
        assertEquals("It could not be rehearsed. | No battery", preview(rule("{type: boot}", light)).occasion.whole)
        assertEquals("No battery", faults.removeAt(0).message)
    }
}
