package dev.handset.desktop.scenario

import dev.handset.money.Currency
import dev.handset.money.ExchangeRates
import dev.handset.projection.Usage
import dev.handset.scenario.Choice
import dev.handset.scenario.TraceStep
import dev.handset.schema.BadInput
import dev.handset.schema.YamlFile
import dev.handset.schema.parseJson
import kotlinx.datetime.TimeZone
import kotlinx.serialization.json.jsonObject
import okio.ByteString.Companion.encodeUtf8
import okio.Path.Companion.toPath
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class JudgeTest {
    private val zone = TimeZone.of("Europe/Berlin")

    private fun yaml(text: String) = YamlFile("s.yaml".toPath(), text.encodeUtf8())

    private fun json(text: String) = parseJson(text).jsonObject

    private fun read(text: String) =
        readScenario(yaml("prompt: Go\n$text"), json("""{"properties":{"wifi":{"type":"boolean"}}}"""))

    private fun failures(expect: String, run: Observed) = Judge(read("expect: $expect").expect, zone) {
        1
    }.failuresOf(run)

    private fun kinds(expect: String, run: Observed) = failures(expect, run).map { it.kind }

    private fun sms(to: String, text: String) = json("""{"kind":"sms.sent","to":"$to","text":"$text"}""")

    @Test
    fun aPatternTakesTheTypeOfWhatItMeets() {
        val value = json(
            """{"to":"+0155","n":7,"on":true,"time":"07:00","days":["MON"],"start":"2027-01-11T07:00:00Z",
                "text":"Sat\n","list":[{"a":1},{"a":2}],"none":null,"now":"2027-01-11T09:30","name":"Zoë"}""",
        )
        val fitting = """
            to: +0155 | n: 7.0 | on: yes | time: 7:00 | days: [Monday] | start: 2027-01-11 8:00 | text: Sat
            text: {contains: [sa, AT]} | text: {matches: '^S'} | n: {min: 7, max: 7} | list: {count: 2}
            list: {contains: {a: 2}} | none: null | missing: null | n: {anyOf: [6, 7]} | n: {not: 8}
            now: 2027-01-11 9:30 | name: Zoe${"\u0308"}
        """
        val unfitting = """
            to: 155 | to: 0155 | n: 8 | on: off | time: 19:00 | days: [tue] | start: 2027-01-11 7:00 | text: Saturday
            text: sat | text: {contains: [sa, x]} | n: {min: 8} | n: {max: 6} | list: [{a: 1}] | list: [{a: 2}, {a: 1}]
            list: {contains: {a: 3}} | to: null | missing: x | n: {not: 7} | missing: {count: 0} | to: {a: b}
        """
        for ((patterns, expected) in listOf(fitting to true, unfitting to false)) {
            for (pattern in patterns.trim().split('|', '\n').map(String::trim)) {
                assertEquals(expected, Matcher(zone).matches(yaml(pattern).content, value), pattern)
            }
        }
    }

    @Test
    fun eachEffectIsExpectedOnceInAnyOrder() {
        val run = Observed(effects = listOf(sms("1", "a"), sms("2", "b")))
        assertEquals(emptyList(), kinds("{effects: [{kind: sms.sent}, {kind: sms.sent, to: 1}]}", run))
        assertEquals(listOf(Failure.Kind.SideEffect), kinds("{effects: [{kind: sms.sent}]}", run))
        assertEquals(emptyList(), kinds("{allow: [sms.*]}", run))
        assertEquals(2, kinds("{allow: [sms]}", run).size)
        val twice = "{effects: [{kind: sms.sent, to: 1}, {kind: sms.sent, to: 1}], allow: ['*']}"
        assertEquals(listOf(listOf("- to: 1", "+ to: 2")), failures(twice, run).map { it.diff })
    }

    @Test
    fun aWrongEffectIsReportedOnceAndStillCountsAsASideEffect() {
        val expect = "{effects: [{kind: sms.sent, to: 1, text: a}, {kind: sms.sent, to: 2, text: b}]}"
        val failures = failures(expect, Observed(effects = listOf(sms("3", "b"))))
        val diffs = listOf(listOf("- {kind: sms.sent, to: 1, text: a}"), listOf("- to: 2", "+ to: 3"))
        assertEquals(diffs, failures.map { it.diff })
        val result = ScenarioResult("s", "s.yaml", TestVerdict.Failed, ModelSource.Live, failures = failures)
        assertEquals(1, standingOf("m", listOf(result)).sideEffects)
    }

    @Test
    fun noticesCountOnlyInAScenarioThatNamesOne() {
        val run = Observed(effects = listOf("A", "B").map { json("""{"kind":"notice.posted","title":"$it"}""") })
        assertEquals(emptyList(), kinds("{effects: []}", run))
        assertEquals(listOf(Failure.Kind.SideEffect), kinds("{effects: [{kind: notice.posted, title: A}]}", run))
    }

    @Test
    fun theRouteIsJudgedApartFromTheOutcome() {
        val run = Observed(
            steps = listOf("a", "b", "c").map { TraceStep.Call(it, json("{}"), ok = true, result = "") },
            approvals = listOf(Asked("b", "Do b", "", Choice.Allow)),
            usage = Usage(5, 4, 2),
        )
        val holding = "{calls: [{tool: a}, {tool: c, ok: true}], noCalls: [d], approvals: [{tool: b}], maxTokens: 11}"
        assertEquals(emptyList(), kinds(holding, run))
        val broken = listOf(
            "calls: [{tool: c}, {tool: a}]", "calls: [{tool: a, ok: false}]", "noCalls: [b]", "approvals: []",
            "approvals: [{tool: b, summary: Do c}]", "maxTokens: 10", "maxCalls: 2", "status: stopped", "error: AUTH",
        )
        for (check in broken) assertEquals(listOf(Failure.Kind.Route), kinds("{$check}", run), check)
    }

    @Test
    fun aSlipThatWouldPassForEverIsRefused() {
        val complaints = mapOf(
            "expect:\n  phone: {not: {wfi: true}}" to
                """3: There is no key "wfi" in expect.phone.not. Did you mean "wifi"?""",
            "expect:\n  answer: {contain: x}" to
                """3: There is no key "contain" in expect.answer. Did you mean "contains"?""",
            "expect:\n  answer: {contains: ''}" to "3: expect.answer.contains is empty.",
            "expect:\n  effects: [{to: 1}]" to "3: expect.effects[0] needs a kind, as in {kind: sms.sent}.",
            "events:\n- {fault: stop}" to "3: events[0].fault needs atReply, the reply that it hits.",
            "script:\n- {tap: A, call: b}" to "3: script[0] takes only one of call, open, tap and type.",
        )
        for ((text, complaint) in complaints) {
            assertEquals("s.yaml:$complaint", assertFailsWith<BadInput> { read(text) }.message)
        }
    }

    @Test
    fun aComparisonCountsStatesAndLeavesServersFaultsOut() {
        fun result(answer: String, vararg kinds: Failure.Kind) = ScenarioResult(
            name = "s",
            file = "s.yaml",
            verdict = if (kinds.isEmpty()) TestVerdict.Passed else TestVerdict.Failed,
            source = ModelSource.Live,
            failures = kinds.map { Failure(it, "") },
            run = Observed(answer = answer, usage = Usage(input = 10), unpricedTokens = 10),
        )
        val standing = standingOf(
            "m",
            listOf(
                result("Done."),
                result("Done.", Failure.Kind.Route),
                result("Done.", Failure.Kind.SideEffect),
                result("Done.", Failure.Kind.Outcome),
                result("I couldn’t.", Failure.Kind.Outcome),
                result("无法发送。", Failure.Kind.Outcome),
                result("", Failure.Kind.Error, Failure.Kind.Outcome),
            ),
        )
        val row = listOf(standing).toRows(ExchangeRates())[1]
        assertEquals(listOf("m", "2/6", "10–70%", "1", "1", "1", "0.0", "10", "unknown"), row)
    }

    @Test
    fun aSumOrAMeanWithUnpricedRunsInItIsTheLeastThatTheyCost() {
        val results = listOf(Observed(costCny = 3.0), Observed(unpricedTokens = 10))
            .map { ScenarioResult("s", "s.yaml", TestVerdict.Passed, ModelSource.Live, run = it) }
        val inYuan = ExchangeRates(Currency.CNY)
        assertEquals("2 passed. 2 live: 0 tokens, at least ¥3.00.", results.summary(inYuan))
        assertEquals("at least ¥1.50", listOf(standingOf("m", results)).toRows(inYuan)[1].last())
    }
}
