package dev.handset.sim.rules

import dev.handset.capability.destinationAt
import dev.handset.policy.Action
import dev.handset.policy.Caller
import dev.handset.policy.Commitment
import dev.handset.policy.History
import dev.handset.policy.Money
import dev.handset.policy.Outflow
import dev.handset.policy.Reads
import dev.handset.policy.Refusal
import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.policy.Verdict
import dev.handset.policy.decide
import dev.handset.rules.RunOutcome
import dev.handset.rules.TriggerData
import dev.handset.rules.inWords
import dev.handset.rules.readRule
import dev.handset.rules.running.AgentRunner
import dev.handset.schema.BadInput
import dev.handset.schema.parseJson
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class PinsTest : RuleTest() {
    private fun agentRule(tools: String, more: String = "pinned: {}") =
        rule("type: notification", "action: {agent: Go}, allowedTools: [$tools], $more")

    /** Why each action is refused in a run of [rule] that has read private data, or null where it runs. */
    private fun refusals(rule: String, actions: List<Action>, data: TriggerData = emptyMap()): List<Refusal?> {
        var verdicts = emptyList<Verdict>()
        agent = AgentRunner { running ->
            val caller = Caller.Automation(
                running.grants,
                History() + running.reads.single() + Reads(private = true),
            )
            verdicts = actions.map { decide(it, caller) }
        }
        given(rule)
        runNow(data = data)
        return verdicts.map { (it as? Verdict.Refuse)?.why }
    }

    private fun check(
        tool: String,
        pin: String,
        risk: Risk,
        vararg cases: Pair<String, Refusal?>,
        title: String = "a",
    ) {
        val actions = cases.map { Action(tool, risk, parseJson(it.first), onDevice = true) }
        val found = refusals(agentRule(tool, "pinned: {$tool: $pin}"), actions, mapOf("title" to title))
        assertEquals(cases.toList(), cases.map { it.first }.zip(found), "$tool pinned to $pin, with \"$title\"")
    }

    private val outside = Refusal.OutsidePinnedArguments
    private val widened = Refusal.WidenedPin

    @Test
    fun aPinnedNumberCoversItsSpellingsAndNoOtherLine() = check(
        "sms_send",
        "{to: '+12125550100'}",
        Risk.Dangerous,
        """{"to": "(212) 555-0100", "text": "a"}""" to null,
        """{"to": "555-0100", "text": "a"}""" to outside,
        """{"to": "+442125550100", "text": "a"}""" to outside,
    )

    @Test
    fun aCallCanAddContentButNoTargetAndNoFlag() {
        check(
            "file_write",
            "{path: /sdcard/a}",
            Risk.Write,
            """{"path": "/sdcard/a", "content": "x", "overwrite": false, "append": null}""" to null,
            """{"path": "/sdcard/a", "overwrite": true}""" to widened,
            """{"path": "/sdcard/a", "append": true}""" to widened,
            """{"path": "/sdcard/a", "undeclared": ["/sdcard/b"]}""" to widened,
            """{"path": "/sdcard/b"}""" to outside,
        )
        val shared = """{"app": "Messages", "text": "x", "files": ["/sdcard/a"]}"""
        check("share_to_app", "{app: Messages}", Risk.Write, shared to widened)
        check("app_send_intent", "{action: a.VIEW}", Risk.Write, """{"action": "a.VIEW", "data": "tel:1"}""" to widened)
        check("screen_tap", "{text: Next}", Risk.Write, """{"text": "Next", "long": true}""" to widened)
        check("screen_type", "{text: Hi}", Risk.Write, """{"text": "Hi", "id": 3, "submit": true}""" to widened)
        check("bash", "{command: ls}", Risk.Write, """{"command": "ls", "workdir": "/sdcard"}""" to widened)
        check(
            "mcp__mail__send",
            "{to: sam, text: '{any}'}",
            Risk.Write,
            """{"to": "sam", "text": "x"}""" to null,
            """{"to": "sam", "text": "x", "cc": "eve"}""" to widened,
        )
    }

    @Test
    fun whatIsDangerousNeedsItsTargetFixed() {
        val unpinned = Refusal.UnpinnedDanger
        check("sms_send", "{text: Hi}", Risk.Dangerous, """{"to": "+199", "text": "Hi"}""" to unpinned)
        check("sms_send", "{to: [+111, +222]}", Risk.Dangerous, """{"to": "+222"}""" to null, "{}" to outside)
        check("bash", "{description: x}", Risk.Dangerous, """{"command": "rm a", "description": "x"}""" to unpinned)
        val listed = """{"command": "rm a"}""" to null
        check("bash", "{command: [rm a, '{any}']}", Risk.Dangerous, listed, """{"command": "rm b"}""" to unpinned)
    }

    @Test
    fun aFolderCoversWhatIsUnderItAndNoMore() {
        check(
            "file_delete",
            "{paths: /sdcard/Temp/*}",
            Risk.Dangerous,
            """{"paths": ["/sdcard/Temp/a", "/sdcard/Temp/b/c"]}""" to null,
            """{"paths": ["/sdcard/Temp/a", "/sdcard/b"]}""" to outside,
            """{"paths": ["/sdcard/Temp/../DCIM"]}""" to outside,
            """{"paths": ["/sdcard/Temp/./"]}""" to outside,
            """{"paths": ["/sdcard/Temporary/a"]}""" to outside,
        )
    }

    @Test
    fun dataNeverOpensAPin() {
        val inbox = "{path: '/sdcard/In/{trigger.title}'}"
        for (title in listOf("", " ", "\u200B", ".", "/")) {
            val paths = listOf(title, "_").map { """{"path": "/sdcard/In/$it"}""" to outside }
            check("file_delete", inbox, Risk.Dangerous, *paths.toTypedArray(), title = title)
        }
        check("file_delete", inbox, Risk.Dangerous, """{"path": "/sdcard/In/a"}""" to outside, title = "*")
        check("sms_send", "{to: '{trigger.title}'}", Risk.Dangerous, """{"to": "+199"}""" to outside, title = "{any}")
        for ((title, refusal) in mapOf("a.txt" to null, "a; rm b" to outside, "a b" to outside, "-r" to outside)) {
            val command = """{"command": "touch $title"}""" to refusal
            check("bash", "{command: 'touch {trigger.title}'}", Risk.Write, command, title = title)
        }
    }

    @Test
    fun privateDataGoesOnlyWhereAPinSays() {
        fun opening(url: String) = Action(
            tool = "browser_open",
            risk = Risk.Read,
            args = parseJson("""{"url": "$url"}"""),
            onDevice = true,
            outflow = Outflow(Outflow.Payload.MadeUp, destinationAt(url)),
        )
        fun onPage(tool: String, payload: Outflow.Payload, host: String) =
            Action(tool, Risk.Write, parseJson("{}"), true, outflow = Outflow(payload, destinationAt("https://$host/")))
        val unpinned = Refusal.UnpinnedOutflow
        val cases = mapOf(
            opening("https://a.example/x?q=1") to null,
            opening("https://b.example/") to unpinned,
            opening("https://c.example/") to unpinned,
            onPage("browser_click", Outflow.Payload.Choice, "a.example") to null,
            onPage("browser_click", Outflow.Payload.Choice, "b.example") to unpinned,
            onPage("browser_type", Outflow.Payload.Secret, "a.example") to unpinned,
        )
        val pins = "pinned: {browser_open: {url: [https://a.example/*, 'https://{trigger.title}.example/', '{any}']}}"
        val rule = agentRule("browser_open, browser_click, browser_type", pins)
        assertEquals(cases.values.toList(), refusals(rule, cases.keys.toList(), mapOf("title" to "b")))
    }

    @Test
    fun aStepSendsPrivateDataOnlyToAHostThatItFixes() {
        val urls =
            listOf("https://a.example/?q={trigger.text}", "https://a.example{trigger.title}/", "https://{trigger.app}/")
        val rules = urls.mapIndexed { index, url ->
            rule(
                "type: notification",
                "action: {steps: [{tool: app_open_link, args: {url: '$url'}}]}",
                name = "R$index",
            )
        }
        given(*rules.toTypedArray())
        val data = mapOf("title" to ".b.example", "text" to "1234", "app" to "b.example")
        val outcomes = listOf("r1", "r2", "r3").map { runNow(it, data).outcome }
        assertEquals(listOf(RunOutcome.Done, RunOutcome.Failed, RunOutcome.Failed), outcomes)
        assertContains(runs("r2").single().reason.english, "does not pin where to")
    }

    @Test
    fun aTouchNeedsItsAppItsControlAndItsAmount() {
        val kiosk = Scope.app("com.example.kiosk", "Kiosk")
        fun euros(vararg amounts: Double) = amounts.map { Money(it, "EUR") }
        val cases = mapOf(
            Commitment(kiosk, "Pay", euros(2.5, 10.0)) to true,
            Commitment(kiosk, "PAY €9.50", euros(9.5)) to true,
            Commitment(Scope.app("site:www.mail.example", "www.mail.example"), "Send") to true,
            Commitment(kiosk, "Pay", euros(2.5, 10.01)) to false,
            Commitment(kiosk, "Pay", listOf(Money(5.0, "GBP"))) to false,
            Commitment(kiosk, "Pay") to false,
            Commitment(kiosk, "Pay monthly", euros(5.0)) to false,
            Commitment(Scope.app("com.example.bank", "Bank"), "Pay", euros(5.0)) to false,
            Commitment(Scope.app("site:kiosk", "Kiosk"), "Pay", euros(5.0)) to false,
            Commitment(Scope.app("site:mail.example", "mail.example"), "Send", euros(5.0)) to false,
            Commitment(kiosk, "Next", rememberAs = Scope(Scope.Kind.Control, "next")) to false,
        )
        val approved = "commitments: [{app: kiosk, control: Pay, upTo: €10}, {site: mail.example, control: Send}]"
        val taps = cases.keys.map { Action("screen_tap", Risk.Dangerous, parseJson("{}"), true, commitment = it) }
        val runs = refusals(agentRule("screen_tap", approved), taps).map { it == null }
        assertEquals(cases.toList(), cases.keys.zip(runs))
        assertContains(
            core.rules.find("A").inWords().english,
            """It may pay, send or delete by touching "Send" in mail.example, where no amount shows.""",
        )
    }

    private fun complaintAbout(rule: String) =
        assertFailsWith<BadInput>(rule) { yaml(rule).readRule(core.ruleCheck::fitToStore) }.message

    private fun writing(content: String, path: String = "a.txt") =
        rule("type: notification", "action: {steps: [{tool: file_write, args: {path: '$path', content: '$content'}}]}")

    @Test
    fun whatIsMeantAsAPlaceholderMustBeOne() {
        given()
        val slips = listOf(
            "{title}", "{Title}", "{{title}}", "{ trigger.title }", "{Trigger.title}", "{triger.x}", "{trigger}",
            "{trigger.}", "{trigger:title}", "{trigger.title.first}", "{event.text}", "{trigger.title",
            "｛trigger.text｝",
        )
        for (slip in slips) assertContains(complaintAbout(writing("Got $slip")), "which is no placeholder")
        assertContains(complaintAbout(writing("{trigger.Title}")), "this trigger gives only")
        assertContains(complaintAbout(writing("a", path = "/sdcard/{date}.txt")), "has {date}")
        assertContains(complaintAbout(agentRule("sms_send", "pinned: {sms_send: {to: '{sender}'}}")), "has {sender}")
        val ordinary =
            listOf("""{"title": "{trigger.title}"}""", "{}", "a{1,3}", "{a, b}", "{trigger: boot}", "{name} :-}")
        for (text in ordinary) yaml(writing(text)).readRule(core.ruleCheck::fitToStore)
    }

    @Test
    fun aRuleThatCouldDoTooMuchIsNotSaved() {
        given()
        val mistakes = mapOf(
            agentRule("sms_send", "pinned: {sms_send: {text: Hi}}") to "since it is dangerous: to.",
            agentRule("sms_send", "pinned: {sms_send: {to: '{any}'}}") to "since it is dangerous: to.",
            agentRule("setting_put", "pinned: {setting_put: {namespace: secure}}") to "since it is dangerous: key.",
            agentRule("file_move", "pinned: {file_move: {to: /sdcard/Old/}}") to "does not fix from.",
            agentRule("bash", "pinned: {bash: {workdir: /sdcard}}") to "does not fix command.",
            writing("a", path = "{trigger.text}") to "a stranger could name any file",
            agentRule("screen_tap", "commitments: [{control: Pay}]") to "needs either app or site",
            agentRule("screen_tap", "commitments: [{app: A, control: Pay, upTo: 20}]") to "with its currency",
        )
        for ((rule, why) in mistakes) assertContains(complaintAbout(rule), why)
    }
}
