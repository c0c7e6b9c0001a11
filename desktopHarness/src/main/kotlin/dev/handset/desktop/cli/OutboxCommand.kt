package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.core.subcommands
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.types.long
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.onFreshPhone
import dev.handset.desktop.host.onStoredPhone
import dev.handset.desktop.host.withCore
import dev.handset.rules.outbox.HeldCall
import dev.handset.sim.rehearsal.RuleOnlyStores
import dev.handset.words.Words
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import kotlin.time.Instant

class OutboxCommand(surroundings: Surroundings) :
    ListingCommand("outbox", "List the calls that rules had no leave for, or allow or dismiss one.", surroundings) {
    init {
        subcommands(AllowHeld(surroundings), DismissHeld(surroundings))
    }

    override fun list(home: Home) {
        val stores = if (home.hasDatabase) home.stores() else RuleOnlyStores()
        val calls = onFreshPhone(windowsPhone(home), stores) { core.outbox.calls() }
        if (json) return terminal.json(calls.map(::ShownCall))
        calls.forEach { terminal.line(it.describe()) }
        if (calls.isEmpty()) terminal.line("The outbox is empty.")
    }
}

private class AllowHeld(surroundings: Surroundings) :
    Command("allow", "Run a waiting call once, on the phone of the simulator's window.", surroundings) {
    private val id by argument().long()
    private val homeFolder by homeOption()
    private val json by jsonOption()

    override fun run() {
        val call = homeAt(homeFolder).onStoredPhone { finish { core.outbox.allow(id) } }
        if (json) terminal.json(ShownCall(call)) else terminal.line(call.describe())
        if (call.state != HeldCall.State.Done) throw ProgramResult(EXIT_FAILED)
    }
}

private class DismissHeld(surroundings: Surroundings) :
    Command("dismiss", "Take a call out of the outbox, without running it.", surroundings) {
    private val id by argument().long()
    private val homeFolder by homeOption()

    override fun run() {
        homeAt(homeFolder).withCore { outbox.dismiss(id) }
        terminal.line("Dismissed $id.")
    }
}

@Serializable
private class ShownCall(
    val id: Long,
    val rule: String,
    val tool: String,
    val args: JsonElement,
    val summary: Words,
    val why: Words,
    val state: HeldCall.State,
    val expiresAt: Instant,
    val result: Words?,
) {
    constructor(call: HeldCall) :
        this(call.id, call.rule, call.tool, call.args, call.summary, call.why, call.state, call.expiresAt, call.result)
}

private fun HeldCall.describe(): String {
    val status = if (isWaiting) "$why It waits until $expiresAt." else "${state.wording}."
    return listOfNotNull("$id $rule: $summary", status, result?.english).joinToString("\n  ")
}
