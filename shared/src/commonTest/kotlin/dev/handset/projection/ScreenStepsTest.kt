package dev.handset.projection

import dev.handset.log.LogEvent
import dev.handset.schema.parseJson
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject
import kotlin.test.Test
import kotlin.test.assertEquals

class ScreenStepsTest {
    private fun event(type: String, data: String) = LogEvent(parseJson("""{"type":"$type","data":$data}""").jsonObject)

    private val inner = """"parentCallId":"a","subCallId":"a:1","name":"screen_type","arguments":{"text":"hunter2"}"""
    private val typed = listOf(
        event("turn/start", "{}"),
        event("tool/call", """{"callId":"a","name":"screen_steps","arguments":"{}"}"""),
        event("tool/code-dispatch-start", "{$inner}"),
        event("app/result-details", """{"callId":"a:1","tool":"screen_type","details":{"typedSecret":true}}"""),
        event("app/effect-intent", """{"callId":"a:1","tool":"screen_type","args":{"text":"hunter2"}}"""),
        event("app/effect-outcome", """{"callId":"a:1","tool":"screen_type","ok":true}"""),
        event("tool/code-dispatch", """{$inner,"isError":false,"content":[{"type":"text","text":"Typed."}]}"""),
    )

    private fun answered(isError: Boolean) =
        event("tool/result", """{"message":{"content":[{"toolCallId":"a","isError":$isError}]}}""")

    @Test
    fun anActionIsAStepOfItsOwnAndItsPasswordIsFound() {
        val steps = (typed + answered(isError = false)).fold(Transcript(), Transcript::after).rows.map {
            it as Row.Step
        }
        assertEquals(listOf("screen_type" to "Typed."), steps.map { it.tool to it.result?.text })
        assertEquals("[password]", PasswordFinder().read("s", typed.take(4).asSequence()).passwords.strike("hunter2"))
    }

    @Test
    fun aPasswordIsFoundThoughItsActionNeverRan() {
        val screen = JsonPrimitive("7 field \"User\" =\"\"\n8 password empty \"Kennwort\"")
        val result = """{"toolCallId":"r","content":[{"type":"text","text":$screen}]}"""
        fun foundIn(steps: String, vararg more: LogEvent): List<String> {
            val arguments = JsonPrimitive("""{"steps":[{"do":"type","id":7,"text":"alex"},$steps]}""")
            val call = event("tool/call", """{"callId":"a","name":"screen_steps","arguments":$arguments}""")
            val events = sequenceOf(event("tool/result", """{"message":{"content":[$result]}}"""), call, *more)
            return PasswordFinder().read("s", events).passwords.all
        }
        val ways = listOf(
            """{"do":"type","id":8,"text":"hunter2"}""",
            """{"do":"type","field":"kennwort","text":"hunter2"}""",
            """{"do":"type","field":"请输入密码","text":"hunter2"}""",
            """{"do":"tap","id":8},{"do":"type","text":"hunter2"}""",
        )
        for (way in ways) assertEquals(listOf("hunter2"), foundIn(way), way)
        val search = """{"do":"type","field":"Search passwords","text":"hunter2"}"""
        assertEquals(emptyList(), foundIn(search, typed[2], typed.last()))
    }

    @Test
    fun anActionThatTheModelNeverHeardOfAsksBeforeItIsRepeated() {
        fun unsettled(vararg more: LogEvent) =
            (typed + more).fold(PolicyMemory(), PolicyMemory::after).history.unsettled
        val cutOff = event("turn/end", """{"reason":{"kind":"interrupted"}}""")
        assertEquals(setOf("screen_type"), unsettled(cutOff))
        assertEquals(setOf("screen_type"), unsettled(answered(isError = true)))
        assertEquals(emptySet(), unsettled(answered(isError = false), cutOff))
    }
}
