package dev.handset.sim.people

import dev.handset.capability.Group
import dev.handset.capability.NoArguments
import dev.handset.capability.Restorable
import dev.handset.capability.ToolResult
import dev.handset.capability.tool
import dev.handset.policy.Risk
import dev.handset.schema.parseJson
import dev.handset.sim.PhoneState
import dev.handset.sim.PhoneTest
import dev.handset.sim.callerOf
import dev.handset.words.verbatim
import kotlin.test.assertEquals
import kotlin.test.assertNull

/** It is Monday 2027-01-11 at 08:00 in Berlin. */
abstract class ChangeTest : PhoneTest() {
    protected val monday = PhoneState(now = "2027-01-11 8:00", zone = "Europe/Berlin", region = "DE", shizuku = false)

    protected val cards get() = caller.asked.flatMap { card -> card.items.map { it.summary.english } }

    protected fun lines(tool: String, args: String = "{}") = text(tool, args).lines().drop(1)

    /** Makes the call, and puts the thing with [key] back. Returns the receipts of both. */
    protected fun undone(tool: String, args: String, key: String): List<String> = undone(
        checkNotNull(
            toolsOf(phone).single {
                it.descriptor.name == tool
            }.facts.restores,
        ),
        key,
    ) { text(tool, args) }

    private fun <S : Any> undone(things: Restorable<S>, key: String, change: () -> Unit): List<String> {
        val before = finish { things.read(key) }
        change()
        val after = finish { things.read(key) }
        val restoring = tool<NoArguments>("restore", Group.Comms, Risk.Write, "", summary = { verbatim("") }) {
            assertEquals(before, things.read(with(things) { restore(key, before) }))
            ToolResult("")
        }
        assertNull(finish { callerOf(phone, listOf(restoring)).call("restore", parseJson("{}")) }.error)
        return listOf(things.describe(key, before, after), things.describe(key, after, before)).map { it.english }
    }
}
