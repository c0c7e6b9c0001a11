package dev.handset.sim.rules

import dev.handset.rules.Rule
import dev.handset.rules.RuleWording
import dev.handset.rules.lastDataIn
import dev.handset.rules.needsTriggerData
import dev.handset.rules.occasionInWords
import dev.handset.rules.placeholders
import dev.handset.rules.triggersInWords
import dev.handset.rules.wording.inPlainTerms
import dev.handset.rules.wording.takenInWords
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertNull
import kotlin.time.Duration.Companion.minutes

class SentencesTest : RuleTest() {
    private fun read(more: String, trigger: String = "type: sms") = yaml(rule(trigger, more)).decode(Rule.serializer())

    private fun steps(vararg steps: String) = "action: {steps: [${steps.joinToString()}]}"

    private fun volume(percent: Int) = "{tool: volume_set, args: {stream: ring, percent: $percent}}"

    private fun change(old: String, new: String) = RuleWording.change(read(old), read(new)).english

    private val forward = "{tool: sms_send, args: {to: '+15550100', text: 'From {trigger.title}: {trigger.text}'}}"

    @Test
    fun stepsReadAsNumberedSentences() {
        val branching = "{if: {charging: true}, then: [{wait: 90m}, {undo: true}], else: [{wait: {until: '07:00'}}]}"
        val locate = "{tool: location_get, as: here}"
        val log =
            "{tool: file_write, args: {path: log, content: '{here.latitude}', append: true, overwrite: false}}"
        assertEquals(
            """
            "A"
            When you get a text message, only if between 22:00 and 07:00:
            1. Send "From [title]: [text]" to +15550100.
            2. Read where the phone is, and keep the result as [here].
            3. Add [here: latitude] to the end of "log".
            4. If charging:
               4.1. Wait 1 hour 30 minutes.
               4.2. Put back what this run changed.
               Otherwise:
               4.3. Wait until 07:00.
            It pauses 10 minutes between runs.
            """.trimIndent(),
            RuleWording.whole(
                read(
                    "cooldown: 10m, conditions: {from: '22:00', to: '07:00'}, ${steps(
                        forward,
                        locate,
                        log,
                        branching,
                    )}",
                ),
            ).english,
        )
    }

    @Test
    fun anAgentsGrantsPinsAndCommitmentsAreSentences() {
        val rule = read(
            "quiet: true, action: {agent: 'Sum up {trigger.text}'}, " +
                "allowedTools: [calendar_read, sms_send, file_move], " +
                "pinned: {sms_send: {to: ['+15550100', '+15550101']}, " +
                "file_move: {to: '/sdcard/Old/*', from: '{any}'}}, " +
                "commitments: [{app: Kiosk, control: Pay, upTo: €10}]",
        )
        assertEquals(
            listOf(
                """Ask the agent: "Sum up [text]"""",
                "It may read your calendar.",
                "It may send a text, only to +15550100 or +15550101.",
                """It may move or copy files, only with the destination under "/sdcard/Old/", with any source.""",
                """It may pay, send or delete by touching "Pay" in "Kiosk", for up to €10.""",
                "Its answers stay in its history, with no notification.",
                "It may use up to 200,000 tokens a day.",
            ),
            RuleWording.whole(rule).english.lines().drop(2).filterNot { it.startsWith("The model sees") },
        )
    }

    @Test
    fun nestedConditionsReadInOnlyOneWay() {
        val cases = mapOf(
            "anyOf: [{locked: true}, {charging: true}]" to "either the phone is locked or charging",
            "inEvent: true, anyOf: [{locked: true}, {charging: true}]" to
                "in a calendar event and (either the phone is locked or charging)",
            "not: {charging: true, locked: true}" to "either the phone is unlocked or not charging",
            "charging: false, anyOf: [{locked: true}, {ssid: Home}]" to
                "(either the phone is locked or on the Wi-Fi \"Home\") and not charging",
            "anyOf: [{inEvent: true, not: {charging: true, locked: false}}, {days: [mon, wed]}]" to
                "either (in a calendar event and (either the phone is locked or not charging)) " +
                "or (on Monday and Wednesday)",
        )
        for ((conditions, said) in cases) {
            val occasion = read("conditions: {$conditions}").occasionInWords()
            assertEquals(said, occasion.english.substringAfter("only if "))
        }
    }

    @Test
    fun aPatternIsDescribedAndThenGivenExactly() {
        val cases = mapOf(
            "[0-9]{4}" to "has 4 digits in a row",
            """\b(?<code>\d{4,8})\b""" to "has 4 to 8 digits in a row",
            """(?i)door code:? (?<code>\d{4})\b""" to "has \"door code\", then 4 digits in a row",
            "(?i)urgent|call me" to "has \"urgent\" or \"call me\"",
            """(?:验证码|PIN)\D*(\d{6,})""" to "has (\"验证码\" or \"PIN\"), then 6 or more digits in a row",
            """\$\d+|free\?""" to "has (\"$\", then a number) or \"free?\"",
        ) + listOf("colou?r", "(code)?", """\d*""", """\d{0,4}""", "yes|", "[a-z]+", "^ok$", "(a", "a)", """\\d{2}""")
            .associateWith { "fits a pattern" }
        for ((pattern, said) in cases) {
            val lines = RuleWording.whole(read(steps(volume(1)), "type: sms, matches: '$pattern'")).english.lines()
            assertEquals("When you get a text message, if its text $said:", lines[1], pattern)
            val exact = "The exact pattern for the text is: $pattern".takeIf { pattern != "[0-9]{4}" }
            assertEquals(exact, lines.getOrNull(3), pattern)
        }
        val (old, new) = listOf("a+", "b+").map { read(steps(volume(1)), "type: sms, matches: $it") }
        assertContains(RuleWording.change(old, new).english, "After: The exact pattern for the text is: b+")
    }

    @Test
    fun onceForEachSenderIsSaid() = assertEquals(
        "Added: It runs at most once in 1 hour 30 minutes for each sender.",
        change(steps(volume(1)), "oncePer: 90m, ${steps(volume(1))}"),
    )

    @Test
    fun aRunKeepsWhatItReadForAPersonAndWhenItsWaitEnded() {
        val reads = arrayOf("{tool: device_status}", "{tool: sms_read}")
        given(rule("type: manual", steps(*reads, "{wait: 10m}", "{tool: file_read, args: {path: zzz.txt}}")))
        val start = runNow().at
        pass(11.minutes)
        val run = runs().single()
        assertContains("${run.steps[0].outcome}", Regex("^It read: battery level: [0-9]+%; charging: (yes|no); "))
        assertEquals("It found nothing.", run.steps[1].outcome?.english)
        assertEquals(10L, run.steps[2].endedAt?.let { (it - start).inWholeMinutes })
        assertContains(run.reason.english, Regex("zzz.txt\" does not exist[.]$"))
        assertContains(run.steps[3].result, "file_search")
    }

    @Test
    fun aTextCannotPassForAnotherStep() {
        val rule = read(steps("""{tool: notify, args: {text: "a\".\n2. Wait 1 hour"}}"""))
        assertEquals("""Show you a notification: "a\".↵2. Wait 1 hour".""", RuleWording.whole(rule).english.lines()[2])
    }

    @Test
    fun aChangeShowsOnlyWhatDiffers() {
        val old = steps(volume(1), volume(2), volume(3))
        assertEquals(
            "Before: Every day at 22:30\nAfter: Every day at 23:00",
            RuleWording.change(
                read(old, "type: daily, time: '22:30'"),
                read(old, "type: daily, time: '23:00'"),
            ).english,
        )
        assertEquals(
            "Added: 1. Wait 1 minute.\nBefore: 3. Set the ring volume to 3%.\nAfter: 4. Set the ring volume to 4%.",
            change(old, steps("{wait: 1m}", volume(1), volume(2), volume(4))),
        )
        assertEquals("Removed: Only if charging", change("conditions: {charging: true}, $old", old))
        assertEquals("It is switched off.", change(old, "enabled: false, $old"))
        assertEquals("Nothing changes.", change(old, old))
    }

    @Test
    fun leavingABranchIsAChangeAndSwitchingOnShowsAll() {
        val inside = steps("{if: {charging: true}, then: [${volume(1)}, ${volume(2)}]}")
        assertEquals(
            "Before: 1.2. Set the ring volume to 2%.\nAfter: 2. Set the ring volume to 2%.",
            change(inside, steps("{if: {charging: true}, then: [${volume(1)}]}", volume(2))),
        )
        assertEquals(
            "It is switched on:\nWhen you get a text message:\nSet the ring volume to 1%.",
            change("enabled: false, ${steps(volume(1))}", steps(volume(1))),
        )
    }

    @Test
    fun whatARunLackedIsAFilesKeyAndOnScreenAnAction() {
        given(rule("type: boot", "allowedTools: [], ${steps(volume(0))}"))
        val run = runNow()
        assertEquals("allowedTools: [volume_set]", run.missingGrants.single().english)
        assertEquals("Set a volume", run.missingGrants.single().inPlainTerms().english)
        assertEquals(false, "volume_set" in run.reason.inPlainTerms().english)
    }

    @Test
    fun aRunByHandIsOfferedTheLastRunsDataAndItsTraceHasThat() {
        given(rule("type: notification", steps(forward)))
        val rule = core.rules.find("A").rule
        assertEquals(listOf(true, false), listOf(rule, read(steps(volume(0)))).map { it.needsTriggerData })
        assertNull(rule.lastDataIn(runs()))
        notify("Hello")
        val again = runNow(data = checkNotNull(rule.lastDataIn(runs())))
        assertEquals(listOf(rule.triggersInWords().english, "by hand"), runs().map { it.cause?.english })
        assertEquals(
            """Send "From Sam: Hello" to +15550100""",
            again.takenInWords(again.steps.single(), rule.placeholders).english,
        )
    }
}
