package dev.handset.desktop.scenario

import dev.handset.provider.Model
import dev.handset.provider.Vendor
import dev.handset.schema.parseJson
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class RecordingTest {
    private fun request(vararg messages: Pair<String, String>) =
        messages.joinToString(",", """{"messages":[""", "]}") { (role, text) ->
            """{"role":"$role","content":"$text"}"""
        }

    private fun chunk(delta: String, finish: String = "null") =
        """data: {"id":"c1","choices":[{"delta":$delta,"finish_reason":$finish}]}""" + "\n\n"

    private val hashes = InputHashes(prompts = "p", mode = "m", phone = "f")

    private fun replayOf(
        vararg requests: String,
        recorded: InputHashes? = hashes,
        now: InputHashes = hashes,
        modePrompt: String? = null,
    ): Replay {
        val recorder = Recorder(emptyList())
        requests.forEachIndexed { index, request -> recorder.add(request, 200, "text/plain", "reply $index") }
        val recording = Recording(Recording.FORMAT, "p", Vendor.Custom, Model("m"), null, recorded, recorder.exchanges)
        val inputs = UserInputs(now, listOf("A", "Again"), modePrompt, phoneText = """{"text":"Buy soy milk"}""")
        return Replay(Recording.parse(recording.toText(), "r.json"), inputs)
    }

    private fun afterACall(system: String = "Be brief", user: String = "A", result: String = "Buy oat milk") =
        request("system" to system, "user" to user, "assistant" to "", "tool" to result)

    /** The note, or the failure. */
    private fun Replay.verdictOn(request: String) = try {
        assertEquals(listOf("reply 0"), answer(parseJson(request)).reply)
        "note: ${notes.single().message}"
    } catch (diverged: Diverged) {
        diverged.message.substringAfter(": ")
    }

    @Test
    fun wordsAreJoinedAndASecretThatTheStreamCutIsStillStruckOut() {
        val recorder = Recorder(listOf("sk-12345678"))
        val stream = chunk("""{"role":"assistant","reasoning_content":"Hm","content":null}""") +
            chunk("""{"content":"Key sk-123"}""") + chunk("""{"content":"45678."}""") + chunk("{}", "\"stop\"")
        recorder.add(request("user" to "Hi"), 429, "text/plain", "Later")
        recorder.add(request("user" to "Hi"), 200, "text/event-stream", stream)
        val expected = listOf(
            """data: {"choices":[{"delta":{"reasoning_content":"Hm"}}]}""",
            """data: {"choices":[{"delta":{"content":"Key [secret]."}}]}""",
            """data: {"choices":[{"delta":{},"finish_reason":"stop"}]}""",
        )
        assertEquals(expected.flatMap { listOf(it, "") }, recorder.exchanges.single().reply)
    }

    @Test
    fun requestsMayComeInAnotherOrderAndAtAnotherTime() {
        fun later(time: String) = request("user" to "[The phone's clock: 8:00]", "user" to "[The phone's clock: $time]")
        val replay = replayOf(request("user" to "A"), later("8:07"), recorded = null)
        assertEquals(listOf("reply 1"), replay.answer(parseJson(later("8:00"))).reply)
        assertEquals(
            "The run ended before step 1 of the recording's 2.",
            assertFailsWith<Diverged> {
                replay.finish()
            }.message,
        )
        assertEquals(listOf("reply 0"), replay.answer(parseJson(request("user" to "A"))).reply)
        val nudged = request("user" to "A", "assistant" to "Done.", "user" to "[Handset] Go on.")
        assertContains(replay.answer(parseJson(nudged)).reply.first(), "Done.")
        assertFailsWith<Diverged> { replay.answer(parseJson(request("user" to "A", "user" to "", "user" to "Again"))) }
    }

    @Test
    fun aDivergenceNamesItsStepAndShowsTheLinesThatChangedOrMoved() {
        val replay = replayOf(afterACall(system = "One\\nTwo\\nBe brief"), now = hashes.copy(mode = "other"))
        val diverged = assertFailsWith<Diverged> { replay.answer(parseJson(afterACall("Two\\nOne\\nBe kind"))) }
        assertEquals("The run left its recording at step 1: the system prompt changed.", diverged.message)
        assertEquals(listOf("- One", "- Be brief", "+ One", "+ Be kind"), diverged.diff)
    }

    @Test
    fun aDifferenceFailsOnlyIfTheUserHasChangedWhatItComesFrom() {
        fun verdicts(now: InputHashes) =
            listOf(afterACall(system = "B"), afterACall(user = "B"), afterACall(result = "B"))
                .map { replayOf(afterACall(), now = now).verdictOn(it).startsWith("note") }
        assertEquals(listOf(true, true, true), verdicts(hashes))
        assertEquals(listOf(true, false, true), verdicts(hashes.copy(prompts = "other")))
        assertEquals(listOf(true, false, false), verdicts(hashes.copy(phone = "other")))
        assertEquals(listOf(false, false, false), verdicts(hashes.copy(mode = "other")))
    }

    @Test
    fun aNewToolWhoseNameIsAWordOfThePhoneIsNotTheUsersChange() {
        fun afterLoading(tools: String) = """{"messages":[
            {"role":"assistant","content":"","tool_calls":[{"id":"1","function":{"name":"load_tools"}}]},
            {"role":"tool","tool_call_id":"1","content":"Loaded: $tools."}]}"""
        val replay = replayOf(afterLoading("sms_read"), recorded = null)
        assertEquals("note: the result of load_tools changed", replay.verdictOn(afterLoading("milk_order, sms_read")))
    }

    @Test
    fun aRepeatingEventsIdAndRuleAreNotTheUsersChange() {
        fun verdict(result: String) =
            replayOf(afterACall(result = "Gym at 18:00"), recorded = null).verdictOn(afterACall(result = result))
        assertEquals("note: the result of a call changed", verdict("e2@2027-01-12 Gym at 18:00, repeats every 2 weeks"))
        assertEquals("the result of a call changed.", verdict("e2@2027-01-12 Gym at 19:00, repeats weekly"))
    }

    @Test
    fun aRecordingWithoutHashesIsJudgedByItsTexts() {
        fun verdict(request: String, modePrompt: String? = null) =
            replayOf(afterACall(), recorded = null, modePrompt = modePrompt).verdictOn(request)
        assertEquals("note: the system prompt changed", verdict(afterACall(system = "Be brief, in 2 lines")))
        assertEquals("the system prompt changed.", verdict(afterACall(system = "Be kind"), modePrompt = "Be kind"))
        assertEquals("the user's message changed.", verdict(afterACall(user = "Again")))
        assertEquals("note: the result of a call changed", verdict(afterACall(result = "Its text: Buy oat milk")))
        assertEquals("the result of a call changed.", verdict(afterACall(result = "Buy soy milk")))
        assertEquals("the result of a call changed.", verdict(afterACall(result = "Buy 2 oat milk")))
    }
}
