package dev.handset.ui.rules

import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.StepKind
import dev.handset.rules.StepRun
import dev.handset.rules.StoredRule
import dev.handset.rules.conditions.ConditionResult
import dev.handset.rules.conditions.Conditions
import dev.handset.rules.conditions.inWords
import dev.handset.schema.YamlFile
import dev.handset.schema.parseJson
import dev.handset.words.verbatim
import dev.handset.words.words
import okio.ByteString.Companion.encodeUtf8
import okio.Path.Companion.toPath
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

/** The keys are the core's, so that they are translated as its own records are. */
object SampleRules {
    private fun stored(id: String, yaml: String) =
        StoredRule(id, YamlFile("rule.yaml".toPath(), yaml.trimIndent().encodeUtf8()).decode(Rule.serializer()))

    val at = Instant.parse("2027-01-11T22:30:00Z")

    val forwarding = stored(
        "r1",
        """
        name: Locker codes
        trigger: {type: notification, app: Messages, title: ParcelCo}
        conditions: {from: "07:00", to: "23:00"}
        action:
          steps:
            - {tool: sms_send, args: {to: "+15550100", text: "Parcel: {trigger.text}"}}
            - if: {charging: true}
              then: [{tool: volume_set, args: {stream: ring, percent: 80}}]
              else: [{tool: notify, args: {text: Fetch it today, title: Parcel}}]
            - {wait: 10m}
            - {undo: true}
        """,
    )

    val briefing = stored(
        "r2",
        """
        name: Morning briefing
        trigger: {type: weekly, days: [MON, FRI], time: "07:30"}
        action: {agent: Tell Sam if my first meeting is before nine.}
        allowedTools: [calendar_read, sms_send, read]
        pinned: {sms_send: {to: "+15550100"}, read: {file_path: /sdcard/Notes/*}}
        commitments: [{app: Kiosk, control: Pay, upTo: €10}]
        """,
    )

    val manual =
        stored("r3", "{name: Hush, trigger: {type: manual}, action: {steps: [{tool: dnd_set, args: {on: true}}]}}")

    private val charging = Conditions(charging = true).inWords().single()
    private val none = parseJson("{}")

    val waiting = RuleRun(
        rule = "Locker codes",
        at = at,
        outcome = RunOutcome.Waiting,
        cause = forwarding.rule.triggers.single().inWords(),
        data = mapOf("id" to "n1", "app" to "Messages", "title" to "ParcelCo", "text" to "Your code is 4821"),
        conditions = forwarding.rule.conditions.inWords().map { ConditionResult(it, holds = true) },
        steps = listOf(
            StepRun(
                "sms_send",
                parseJson("""{"to": "+15550100", "text": "Parcel: Your code is 4821"}"""),
                true,
                "Sent.",
                at = at,
            ),
            StepRun(
                "if",
                none,
                true,
                "then",
                words("step_if", "If {conditions}", "conditions" to charging),
                at,
                kind = StepKind.If,
            )
                .copy(conditions = listOf(ConditionResult(charging, holds = true))),
            StepRun("volume_set", parseJson("""{"stream": "ring", "percent": 80}"""), ok = true, at = at),
            StepRun(
                "wait",
                none,
                true,
                said = words("step_wait", "Wait until {time}", "time" to "22:40"),
                at = at,
                kind = StepKind.Wait,
            ),
        ),
        resumesAt = at + 10.minutes,
        key = 3,
    )

    private val status = words("preview_read", "It read: {text}", "text" to "Sam, +15550100")

    val finished = waiting.copy(
        outcome = RunOutcome.Failed,
        reason = words("failed_no_file", "{path} does not exist.", "path" to "\"a.txt\""),
        resumesAt = null,
        steps = listOf(
            StepRun("contacts_search", none, true, "1 to 1 of 1 contacts.", at = at, outcome = status),
            waiting.steps.last().copy(endedAt = at + 12.minutes),
            StepRun("file_read", parseJson("""{"path": "a.txt"}"""), false, "No such file.", at = at + 13.minutes),
        ),
    )

    val nested = stored(
        "r4",
        """
        name: Door codes
        oncePer: 1h
        trigger: {type: sms, from: FlatKeys, matches: '(?i)(door|gate) code:? (?<code>[0-9]{4})'}
        conditions: {charging: false, anyOf: [{ssid: Home, not: {days: [SAT, SUN]}}, {inEvent: true}]}
        action:
          steps:
            - {tool: screen_tap, args: {text: Decaf}, expect: {app: Cafe, switches: {Decaf: false}}}
            - {tool: notify, args: {text: "{trigger.code}"}}
        """,
    )

    val skipped = RuleRun(
        rule = "Locker codes",
        at = at - 90.minutes,
        outcome = RunOutcome.Skipped,
        count = 2,
        conditions = listOf(ConditionResult(charging, holds = null, verbatim("The battery did not answer."))),
        key = 2,
    )

    private const val STRANGERS = """{"to": "+15550199", "text": "Late"}"""

    val refused = RuleRun(
        rule = "Morning briefing",
        at = at,
        outcome = RunOutcome.Failed,
        reason = words("run_not_granted", "The rule does not grant all that it tried."),
        cause = briefing.rule.triggers.single().inWords(),
        steps = listOf(
            StepRun("calendar_read", none, true, "No events."),
            StepRun("sms_send", parseJson(STRANGERS), false),
        ),
        missingGrants = listOf(
            words(
                "run_lacks_pin",
                "pinned: {{tool}: {args}}",
                "tool" to "sms_send",
                "args" to STRANGERS,
            ),
        ),
        session = "chat",
        answer = "I could not tell Sam.",
        tokens = 9_400,
        costCny = 0.02,
        key = 1,
    )
}
