package dev.handset.android.device.bench

import dev.handset.capability.ApprovalRequest
import dev.handset.capability.Attendant
import dev.handset.capability.Call
import dev.handset.capability.CallScope
import dev.handset.capability.Content
import dev.handset.capability.Errand
import dev.handset.capability.Handover
import dev.handset.capability.HandoverAnswer
import dev.handset.capability.Hub
import dev.handset.capability.Need
import dev.handset.capability.ToolResult
import dev.handset.policy.ApprovalReply
import dev.handset.policy.Caller
import dev.handset.policy.Preset
import dev.handset.policy.Reads
import dev.handset.words.verbatim
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.serialization.json.Json
import kotlin.test.assertTrue

/** Calls tools as the engine does, for a person who allows every call and grants nothing. */
class ToolCaller(private val hub: Hub, private val bench: AndroidBench) {
    val called = mutableListOf<String>()
    val askedFor = mutableListOf<Need>()

    private val person = Person()
    private var errand = "first"

    /** The calls from here on get a receipt of their own. */
    fun startErrand() {
        errand = "after ${called.size}"
    }

    fun call(tool: String, args: String = "{}"): ToolResult = runBlocking {
        val otherApps = launch {
            while (true) {
                delay(20)
                bench.settle()
            }
        }
        called += tool
        val call = Call("session", "session", "${called.size}", tool, Json.parseToJsonElement(args))
        (hub.approve(call, person)?.let(::ToolResult) ?: hub.invoke(call, person)).also { otherApps.cancel() }
    }

    /** Of a call that must succeed. */
    fun text(tool: String, args: String = "{}"): String {
        val result = call(tool, args)
        assertTrue(result.ok, "$tool: ${result.error?.message}")
        return result.content.filterIsInstance<Content.Text>().joinToString("\n") { it.text }
    }

    private inner class Person :
        CallScope,
        Attendant {
        override val caller = Caller.Person(Preset.FullAccess)
        override val groups = null
        override val attendant get() = this

        override fun errandOf(call: Call) = Errand(errand, verbatim(errand))

        override suspend fun ask(request: ApprovalRequest) = ApprovalReply(request.choices.first())

        override suspend fun askFor(need: Need) = Attendant.Refusal.Declined.also { askedFor += need }

        override suspend fun takeOver(handover: Handover) = HandoverAnswer.FinishedMyself

        override suspend fun recordIntent(call: Call) = Unit

        override suspend fun recordOutcome(call: Call, ok: Boolean) = Unit

        override suspend fun recordExposure(reads: Reads) = Unit
    }
}
